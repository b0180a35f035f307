//! Numberlink, by the plain rules: cells may stay unused, and a path may run beside itself.

mod codec;
mod crossing;
mod detours;
mod model;
mod ways;

use enpitsu_core::drafting::paths::{Weave, drawn};
use enpitsu_core::prelude::*;
use enpitsu_formats::{Pzpr, pzpr::FileId, pzpr_parts as file};
use enpitsu_rules::loops::{self, check_visited};
use enpitsu_rules::paths::{check_no_ring, check_unbroken_between_clues, inner_slots, pieces, stop_at_clues};

pub(crate) const FULL: char = 'f';

pub static SPEC: Spec = Spec {
    id: "numberlink",
    name: "Numberlink",
    japanese: "ナンバーリンク",
    aliases: &["number-link"],
    notes: Some(phrase!("numberlink-notes")),
    clues: &[ClueForm { spare: Spare::Never, ..CELL_NUMBER }],
    filling: Filling::new(inner_slots, model::declare),
    rules: &[LINK, LINE, PAIR, EVERY_CELL],
    variants: &[Variant { flag: FULL, name: "full", text: phrase!("numberlink-full") }],
    codec: Some(&Pzpr {
        file_id: FileId { renamed: Some((FULL, "arukone")), ..FileId::new("numlin", 0) },
        ..Pzpr::new(&["numlin", "numberlink", "arukone"], &[&codec::Labels], &[&codec::Labels, &file::LINES])
    }),
    look: Look { clue: draw_clue, ..Look::PLAIN },
    key: KeyStyle::Segments,
    recipe: Recipe { draft, vary, ..Recipe::new(8, Symmetry::None, Thinning::Keep) },
    example: example!("numberlink"),
    glances: &[
        Glance::new("in-the-way", phrase!("numberlink-in-the-way"), &[], &[PAIR.id, crossing::ID]),
        Glance::new("shut-in", phrase!("numberlink-shut-in"), FORCING, &[PAIR.id, LINK.id]),
        Glance::new(crossing::ID, crossing::TEXT, FORCING, &[crossing::ID]),
        loops::dead_end(FORCING),
    ],
    lesson_examples: lessons!("numberlink"),
    ..Spec::DEFAULTS
};

/// The rules by which a player follows a line at a glance.
const FORCING: &[&str] = &[LINK.id, LINE.id, PAIR.id];

const LINK: Rule = Rule::new("link", phrase!("numberlink-link"), &check_link, &model::state_link);

const LINE: Rule =
    Rule::new(loops::LINE.id, phrase!("numberlink-line"), &check_unbroken_between_clues, &model::state_line)
        .essential();

const PAIR: Rule =
    Rule::new("pair", phrase!("numberlink-pair"), &check_pair, &model::state_pair).needing(&[LINK.id]).aided(&[
        Aid::new(Use::Always, &|_, model| _ = model.provide(model::UnequalApart)).first(),
        Aid::new(Use::Steps, &ways::follow_paths).replacing(&["pair"]),
        crossing::ALTERNATING,
        detours::NO_SHORTCUT,
        detours::NESTED_TURNS,
        detours::NO_DETOUR,
        Aid::new(Use::Search, &model::keep_taut).without_additions(),
    ]);

const EVERY_CELL: Rule = Rule::new(
    "every-cell",
    phrase!("numberlink-every-cell"),
    &|check| check.puzzle.free_cells().for_each(|cell| check_visited(check, cell)),
    &model::state_every_cell,
)
.aided(&[Aid::new(Use::Search, &model::try_taut).needing(&[PAIR.id])])
.in_variant(FULL);

fn check_link(check: &mut Check) {
    let (puzzle, answer) = (check.puzzle, check.answer);
    for (cell, clue) in puzzle.cell_clues() {
        check.count(cell.sides(), |side| answer.on(side), 1, nouns::LINES, || msg!("clue-at", clue, place = cell));
    }
    if puzzle.cell_clues().next().is_none() {
        check.fail(puzzle.size.cells(), || msg!("numberlink-no-numbers"));
    }
    let pieces = pieces(check);
    check_no_ring(check, &pieces);
}

fn check_pair(check: &mut Check) {
    for piece in pieces(check).iter() {
        let [a, b] = piece.ends();
        if let (Some(first), Some(second)) = (check.puzzle.clue(a), check.puzzle.clue(b))
            && first != second
        {
            check.fail(piece.edges(), || msg!("numberlink-unequal-ends", first, a, second, b));
        }
    }
}

/// The fewest cells of a path in a generated puzzle.
const SHORTEST: usize = 3;

/// The puzzle whose paths are those of a weave. `None` if one is too short.
fn numbered(weave: &Weave, drafting: &mut Drafting) -> Option<Draft> {
    let mut puzzle = drafting.blank();
    if weave.paths().any(|path| path.len() < SHORTEST) {
        return None;
    }
    for (path, number) in drafting.shuffled(weave.paths()).into_iter().zip(1..) {
        [path[0], path[path.len() - 1]].iter().for_each(|end| puzzle.set(end, Clue::Number(number)));
    }
    Some(Draft { puzzle, answer: drawn(drafting.size, weave.paths()) })
}

/// Each path has a cost, so that paths grow long, and so has each cell that one is too short or too long.
fn cost(drafting: &Drafting) -> impl Fn(usize) -> i32 + Copy + use<> {
    // Easy logic clears a large board only if the numbers wall one another in.
    let is_packed = drafting.difficulty == Difficulty::Easy && drafting.size.area() > 400;
    let longest = if is_packed { 5 } else { usize::MAX };
    // The dearer a path, the fewer there are. Most published boards have 6 to 10 for 100 cells.
    let each = if drafting.size.area() <= 150 { drafting.favoured(Aspect::Clues, &[1, 3, 4]) } else { 1 };
    move |length| match length {
        0 => 0,
        _ => (each + (3 + each) * SHORTEST.saturating_sub(length) + 2 * length.saturating_sub(longest)) as i32,
    }
}

fn draft(drafting: &mut Drafting) -> Option<Draft> {
    /// A weave starts as single cells, and needs many moves to join them into long paths.
    const MOVES_A_CELL: usize = 250;
    if drafting.symmetry != Symmetry::None {
        return drafting.refuse(msg!("numberlink-no-symmetry"));
    }
    let (size, mut weave) = (drafting.size, Weave::new(drafting.size, Vec::new()));
    let cost = cost(drafting);
    for _ in drafting.in_time(0..MOVES_A_CELL * size.area()) {
        weave.extend(size.cell(drafting.below(size.area())), drafting, cost);
    }
    numbered(&weave, drafting)
}

fn vary(draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
    /// A cut adds a pair, which makes a puzzle easier, so it is rare.
    const CUTTING: f64 = 0.15;
    let paths = Piece::all(&draft.answer, drafting.size, stop_at_clues(&draft.puzzle))
        .into_iter()
        .map(|piece| piece.cells)
        .collect();
    let mut weave = Weave::new(drafting.size, paths);
    if drafting.chance(CUTTING) {
        weave.cut(drafting.cell_near(near, 1), SHORTEST);
    }
    let cost = cost(drafting);
    for _ in 0..drafting.between(20, 120) {
        weave.extend(drafting.cell_near(near, 2), drafting, cost);
    }
    numbered(&weave, drafting).filter(|varied| varied.answer != draft.answer)
}

fn draw_clue(_: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
    painter.circle(Layer::Clues, Tone::Paper, centre(place), 0.38, Some(Tone::Paper));
    painter.clue(place, clue);
}
