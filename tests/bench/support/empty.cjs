// The peer of the command line: what any script on this runtime takes.
