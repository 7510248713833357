import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { importDirection } from './scripts/lib/import-direction.js';

const unusedVariables = ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }];

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results', '.dev-data', 'tests/fixtures']),
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-unused-vars': unusedVariables } },
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  {
    // These hand functions to a page, and Playwright's fixtures must destructure their first argument.
    files: ['tests/e2e/**', 'tests/support/**', 'tests/bench/**'],
    languageOptions: { globals: globals.browser },
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  { files: ['*.ts', 'tests/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['src-*/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { tend: { rules: { 'import-direction': importDirection } } },
    rules: { 'tend/import-direction': 'error', '@typescript-eslint/no-unused-vars': unusedVariables },
  },
  {
    // These usually run inside the app, whose process and working folder are not the caller's.
    files: ['src-main/doors/cli/commands/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'process', message: 'Use caller.ownProcess() or output.' }],
      'no-restricted-imports': ['error', { name: 'node:path', message: 'Use caller.resolve().' }],
    },
  },
  {
    files: ['src-renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
);
