export { failedTest, isSameMatter } from './advice';
export { judgeBoard } from './judge';
export { traitsOf } from './lessons';
