import * as z from 'zod';
import {
  MODEL_SERVERS,
  MODEL_USES,
  type ModelPreview,
  type ModelServer,
  type ModelStatus,
} from '../records/model';
import { irreversible, read, task } from './define';
import * as field from './fields';
import { token } from './github';

const choice = () =>
  z.strictObject({
    server: z.enum(Object.keys(MODEL_SERVERS) as ModelServer[]),
    api: field.title(),
    name: field.title(),
  });

export const modelContract = {
  /** Null while no model is connected. */
  'model.status': read<ModelStatus | null>()('user', field.nothing),
  /** Shows what would be sent to this model. It sends nothing. */
  'model.preview': task<ModelPreview>()('user', choice),
  /** Sends one request that holds none of the user's data, and saves the connection if it is answered. */
  'model.connect': irreversible<null>('Connected a model')('user', () =>
    choice().extend({
      token: token().optional(),
      keeping: z.enum(['keychain', 'memory']).default('keychain'),
    }),
  ),
  'model.disconnect': irreversible<null>('Disconnected the model')('user', field.nothing),
  'model.use': irreversible<null>('Switched a use of the model')('user', () =>
    z.strictObject({ use: z.enum(MODEL_USES), on: z.boolean() }),
  ),
  /** Has the model read the list items that the user has added since. Resolves to the new proposals. */
  'model.readListItems': task<{ id: string; title: string }[]>()('user', field.nothing),
};
