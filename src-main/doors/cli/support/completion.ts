// Writes a shell's completion script from the program's own commands and options, so the two cannot differ.
import type { Argument, Command, Option } from 'commander';

/** What may follow a path, which is a command such as `tend list add`, or a command and one of its options. */
type Table = [path: string, words: string[]][];

/** The words that `oneOf` or commander's own choices allow. */
const choicesOf = ({ argChoices, parseArg }: Argument | Option): string[] =>
  argChoices ?? [...((parseArg as { words?: readonly string[] } | undefined)?.words ?? [])];

function tableOf(command: Command, path: string): Table {
  const words = [
    ...command.commands.map((each) => each.name()),
    ...command.registeredArguments.flatMap(choicesOf),
    ...new Set([...command.options.flatMap(({ long }) => long ?? []), '--json', '--help']),
  ];
  return [
    [path, words],
    ...command.options
      .filter(({ required }) => required)
      .map((option): Table[number] => [`${path} ${option.long}`, choicesOf(option)]),
    ...command.commands.flatMap((each) => tableOf(each, `${path} ${each.name()}`)),
  ];
}

/**
 * Each script follows the typed words down the table, and offers options only after a dash. An option's entry
 * counts only for the word right after it. With nothing to offer, the shell completes file names.
 */
const lookUp = (table: Table) => `_tend_words() {
  case "$1" in
${table.map(([path, words]) => `    '${path}') offered='${words.join(' ')}' ;;`).join('\n')}
    *) return 1 ;;
  esac
}

_tend_offer() {
  local at=tend word= offered
  for word in "$@"; do
    [[ $word != -* ]] && _tend_words "$at $word" && at="$at $word"
  done
  [[ $word == -* ]] && _tend_words "$at $word" || _tend_words "$at"
  echo "$offered"
}`;

const bash = (table: Table) => `${lookUp(table)}

_tend() {
  local current=\${COMP_WORDS[COMP_CWORD]} word
  COMPREPLY=()
  for word in $(_tend_offer "\${COMP_WORDS[@]:1:COMP_CWORD-1}"); do
    [[ $word == "$current"* && ($word != -* || $current == -*) ]] && COMPREPLY+=("$word")
  done
  return 0
}
complete -o default -F _tend tend`;

const zsh = (table: Table) => `${lookUp(table)}

_tend() {
  local -a offers=($(_tend_offer "\${(@)words[2,CURRENT-1]}"))
  [[ $PREFIX == -* ]] || offers=(\${offers:#-*})
  compadd -a offers || _files
}
compdef _tend tend`;

const fish = (table: Table) => `function __tend_words
  switch $argv[1]
${table.map(([path, words]) => `    case '${path}'\n      string join \\n -- ${words.join(' ')}`).join('\n')}
    case '*'
      return 1
  end
  return 0
end

function __tend_offer
  set -l typed (commandline -opc)
  set -l at tend
  for word in $typed[2..]
    not string match -q -- '-*' $word; and __tend_words "$at $word" >/dev/null; and set at "$at $word"
  end
  set -l offers (string match -q -- '-*' $typed[-1]; and __tend_words "$at $typed[-1]"; or __tend_words $at)
  string match -q -- '-*' (commandline -ct); or set offers (string match -v -- '-*' $offers)
  set -q offers[1]; and string join \\n -- $offers; or __fish_complete_path (commandline -ct)
end
complete -c tend -f -a '(__tend_offer)'`;

const WRITERS = { bash, zsh, fish };

export const completionScript = (program: Command, shell: keyof typeof WRITERS): string =>
  WRITERS[shell](tableOf(program, 'tend'));
