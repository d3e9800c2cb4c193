/** Metres outside a shape. The first lets in feet on its very floor; the gap stops events from chattering. */
export const ENTER_MARGIN = 0.01;
export const LEAVE_MARGIN = 0.1;
