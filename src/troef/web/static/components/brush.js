// Turns a drag over the grid into the cells that it crosses.

const STEP = 8; // pixels; a quick drag reports few points, so the line between them is walked

/** `start(cell, event)` gives the function to call for each cell of this drag, or nothing to ignore it. */
export function onDrag(grid, start) {
  grid.onpointerdown = (down) => {
    const first = down.target.closest("button");
    const touch = first && down.button === 0 && start(first, down);
    if (!touch) return;
    const crossed = new Set();
    let last = down;

    function cross(cell) {
      if (!cell || crossed.has(cell)) return;
      crossed.add(cell);
      touch(cell);
    }

    grid.setPointerCapture(down.pointerId);
    grid.onlostpointercapture = () => (grid.onpointermove = null);
    grid.onpointermove = (move) => {
      const [x, y] = [move.clientX - last.clientX, move.clientY - last.clientY];
      const steps = Math.ceil(Math.hypot(x, y) / STEP);
      const points = Array.from({ length: steps }, (_, step) =>
        document.elementFromPoint(
          last.clientX + (x * (step + 1)) / steps,
          last.clientY + (y * (step + 1)) / steps,
        ),
      );
      points.forEach((element) => cross(grid.contains(element) && element.closest("button")));
      last = move;
    };
    cross(first);
  };
}
