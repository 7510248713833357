/** Answers without end, for as long as the other side reads. */
export function pour(response) {
  const more = () => response.write(Buffer.alloc(2 ** 20, 'x'));
  response.on('drain', more);
  more();
}
