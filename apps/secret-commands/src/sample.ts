/** The assignment's message. */
export const SAMPLE = `The three branches of government must remain independent
to maintain a balance between left and right. If we are
to remain one nation, we must move forward, not backward.
`;
