/** Runs a file to its end. Gives its state lines, its last state, the checksum of its last picture and its log. */
export async function transcriptOf(board, path) {
  return [await board.runFile(path), await board.state(), (await board.picture()).checksum, board.log];
}
