// All that the rest of Tend may import from this folder: the source, and which todo follows what on GitHub.
export { githubSource } from './commands';
export { markTitleProvisional } from './defaults';
export { flakeTrackedBy, repositoryOf } from './flakes';
export { importedKey, keyOf, proposalKeyOf } from './keys';
export {
  descriptionOf,
  displayedRefs,
  isFollowed,
  LINKED_TYPES,
  mainRefOf,
  refsOf,
  trackedKeys,
} from './links';
export { awaitedRefs } from './waits';
