// The game's logo: its name built from blocks like a ship's walls, with one block being stolen.
const ROWS = [
  "#..#.#..#.#...#...",
  "#..#.#..#.#...#...",
  "####.#..#.#...#...",
  "#..#.#..#.#...#...",
  "#..#.####.###.###.",
  "",
  "..o..oo...ooo.o..*",
  "..o.o..o.o....o.o.",
  "..o.oooo.o....oo..",
  "o.o.o..o.o....o.o.",
  "ooo.o..o..ooo.o..o",
];
const KINDS = new Map([
  ["#", "hull"],
  ["o", "jack"],
  ["*", "prize"],
]);
const BLOCK = 24;
const DEPTH = 10;
const BEVEL = 3;

const BLOCKS = ROWS.flatMap((row, y) =>
  [...row].flatMap((mark, x) => {
    const kind = KINDS.get(mark);
    return kind ? [{ kind, x: x * BLOCK, y: y * BLOCK }] : [];
  }),
);

export function Logo({ name }: { readonly name: string }) {
  const [width, height] = [(ROWS[0]?.length ?? 0) * BLOCK, ROWS.length * BLOCK + DEPTH];
  return (
    <svg class="logo" role="img" aria-label={name} viewBox={`0 0 ${width} ${height}`} shape-rendering="crispEdges">
      {BLOCKS.map(({ kind, x, y }) => (
        <g key={`${x} ${y}`} class={kind}>
          <rect class="side" x={x} y={y + DEPTH} width={BLOCK} height={BLOCK} />
          <rect class="rim" x={x} y={y} width={BLOCK} height={BLOCK} />
          <rect class="top" x={x + BEVEL} y={y + BEVEL} width={BLOCK - BEVEL} height={BLOCK - BEVEL} />
        </g>
      ))}
    </svg>
  );
}
