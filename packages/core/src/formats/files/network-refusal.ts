/** It is apart from the check that it explains, which a game with baked maps does not download. */
export const NETWORK_REFUSAL =
  'is on the network, which a file on a disk may not reach. Copy it to the disk, or fetch it in the `read` option.';
