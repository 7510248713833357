// The app starts here, so that the rest of it is loaded from the cache of compiled code.
import { dataFolder } from '../../platform/environment';
import { cacheCompiledCode } from '../../platform/compile-cache';

cacheCompiledCode(dataFolder(process.env));
void import('./main');
