export * from "./protocol/live";
export type { Ask, Beginning, Move as MoveRequest, Operations } from "./protocol/operations";
export * from "./protocol/types";
