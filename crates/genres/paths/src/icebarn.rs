//! Icebarn. Outside the frame the path's two ends meet, which makes it one cycle.

mod codec;

use crate::checks::paths::{Passage, Piece};
use crate::genres::prelude::*;
use crate::scene::centre;
use crate::vocabulary::crossings::{ICE_FORM, OFF_ICE, SLIDE, is_ice, one_strand, straight_across, within_reach};
use crate::vocabulary::loops::{lines_at, none_or_two};
use crate::vocabulary::paths::{Flow, PATH};

const ONE_PATH: Rule =
    Rule::new("one-path", "Draw one path through the centres of cells, from IN to OUT, and no other line.");
const ARROW: Rule = Rule::new("arrow", "The path passes along every arrow, the way that the arrow points.");
const EVERY_PATCH: Rule = Rule::new("every-patch", "The path passes every connected patch of ice.");

const IN: Clue = Clue::Symbol('I', None);
const OUT: Clue = Clue::Symbol('O', None);
const SIGNS: [char; 4] = ['^', 'v', '<', '>'];

const fn arrow_form(name: &'static str, dir: Dir) -> ClueForm {
    ClueForm::new(name, Site::InnerEdges, ClueKind::Symbol(SIGNS[dir as usize], None), Spare::Remove)
}

static SPEC: Spec = Spec {
    id: "icebarn",
    name: "Icebarn",
    japanese: "アイスバーン",
    aliases: &["ice-barn"],
    rules: &[&ONE_PATH, &OFF_ICE, &SLIDE, &ARROW, &EVERY_PATCH],
    notes: Some(phrase!("icebarn-notes")),
    clues: &[
        ICE_FORM,
        arrow_form("arrow up", Dir::Up),
        arrow_form("arrow down", Dir::Down),
        arrow_form("arrow left", Dir::Left),
        arrow_form("arrow right", Dir::Right),
        ClueForm::new("IN", Site::Frame, ClueKind::Symbol('I', None), Spare::Never),
        ClueForm::new("OUT", Site::Frame, ClueKind::Symbol('O', None), Spare::Never),
    ],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["icebarn"],
        link: &[&codec::Board],
        file_id: FileId::new("icebarn", 0),
        file: &[&codec::Doors, &codec::ICE, &codec::ARROWS, &codec::LINES],
    },
    grid: GridStyle::Dashed,
    key: KeyStyle::Segments,
    recipe: Recipe::new(8, Symmetry::None, Thinning::To(13)),
    example: example!("icebarn"),
};

pub(super) struct Icebarn;
pub(super) static GENRE: Icebarn = Icebarn;

fn arrow(dir: Dir) -> Clue {
    Clue::Symbol(SIGNS[dir as usize], None)
}

/// The two ways across an edge: up or left, then down or right.
fn ways(edge: Edge) -> [Dir; 2] {
    if edge.is_vertical() { [Dir::Left, Dir::Right] } else { [Dir::Up, Dir::Down] }
}

/// The way that the arrow, IN or OUT on an edge points.
fn heading(puzzle: &Puzzle, edge: Edge) -> Option<Dir> {
    match puzzle.clue(edge)? {
        door @ (IN | OUT) => Some(ways(edge)[usize::from(puzzle.size.contains(edge.cells()[1]) == (door == IN))]),
        clue => Dir::ALL.into_iter().find(|&dir| arrow(dir) == clue),
    }
}

fn doors(puzzle: &Puzzle, door: Clue) -> impl Iterator<Item = Edge> + '_ {
    puzzle.size.edges().filter(move |edge| puzzle.clue(edge) == Some(door))
}

fn open_edges(puzzle: &Puzzle) -> impl Iterator<Item = Edge> + Clone + '_ {
    let inner = |edge: &Edge| edge.cells().iter().all(|&cell| puzzle.size.contains(cell));
    puzzle.size.edges().filter(move |edge| inner(edge) || puzzle.clue(edge).is_some())
}

fn patches(puzzle: &Puzzle) -> Rooms {
    Rooms::groups(puzzle.size, |cell| is_ice(puzzle, cell))
}

/// The edges of a piece, each with the way that the piece runs there.
fn steps(piece: &Piece) -> impl Iterator<Item = (Edge, Dir)> + Clone + '_ {
    piece.edges().zip(piece.cells.windows(2)).map(|(edge, pair)| (edge, ways(edge)[usize::from(pair[0] < pair[1])]))
}

impl Rules for Icebarn {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::flags(open_edges(puzzle), Ink::Line)
    }

    fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        for (door, name) in [(IN, "IN"), (OUT, "OUT")] {
            let count = doors(puzzle, door).count();
            if count != 1 {
                return Err(Error::new(format!(
                    "an Icebarn has one {name} on its frame, as in `r1c1n={door}`, and this has {count}"
                )));
            }
        }
        let lengthwise = |&edge: &Edge| heading(puzzle, edge).is_some_and(|dir| !ways(edge).contains(&dir));
        puzzle.size.inner_edges().find(lengthwise).map_or(Ok(()), |edge| {
            Err(Error::new(format!("the arrow at {} must point from one of its cells to the other", puzzle.name(edge))))
        })
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        for cell in puzzle.size.cells() {
            if is_ice(puzzle, cell) { check.straight_across(&SLIDE, cell, "ice") } else { check.unbroken(cell) }
        }
        for (place, clue) in puzzle.all_clues().filter(|clue| clue.0.cell().is_none() && !answer.on(clue.0)) {
            let (rule, what) = match clue {
                IN => (&ONE_PATH, "IN"),
                OUT => (&ONE_PATH, "OUT"),
                _ => (&ARROW, "the arrow"),
            };
            check.fail(rule, [place], || format!("the path misses {what} at {}", puzzle.name(place)));
        }
        let pieces = check.pieces(|cell| Passage::straight_if(is_ice(puzzle, cell)));
        check.no_ring(&ONE_PATH, &pieces);
        for piece in &pieces {
            let arrows = steps(piece).filter_map(|(edge, dir)| Some((edge, heading(puzzle, edge)? == dir)));
            if let [Some(a), Some(b)] = [true, false].map(|along| arrows.clone().find(|arrow| arrow.1 == along)) {
                check.fail(&ARROW, piece.edges(), || {
                    format!(
                        "the arrows at {} and {} point opposite ways along the path",
                        puzzle.name(a.0),
                        puzzle.name(b.0)
                    )
                });
            }
        }
        for patch in patches(puzzle).iter() {
            let sides = patch.iter().flat_map(|cell| cell.sides());
            if !sides.clone().any(|side| answer.on(side)) {
                check.fail(&EVERY_PATCH, sides, || format!("the path misses the ice at {}", patch[0]));
            }
        }
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (size, slippery) = (puzzle.size, |cell: Cell| is_ice(puzzle, cell));
        let lines = model.flags(open_edges(puzzle), &PATH);
        let flow = Flow::new(model, &lines, |cell, dir| heading(puzzle, cell.side(dir)).is_none_or(|own| own == dir));
        for (edge, dir) in size.edges().filter_map(|edge| Some((edge, heading(puzzle, edge)?))) {
            let (rule, verb) = match puzzle.clue(edge) {
                Some(IN) => (&ONE_PATH, "comes in"),
                Some(OUT) => (&ONE_PATH, "goes out"),
                _ => (&ARROW, "follows the arrow"),
            };
            model.rule(rule, edge, || format!("the path {verb} at {}, heading {}", puzzle.name(edge), dir.name()));
            model.require(lines[edge]);
        }
        for cell in size.cells() {
            if slippery(cell) {
                model.rule(&SLIDE, cell, || format!("the path slides straight across the ice at {cell}"));
                straight_across(model, &lines, cell);
                for dir in Dir::ALL {
                    model.equal(flow.enters(cell, dir.opposite()), flow.leaves(cell, dir));
                }
            } else {
                model.rule(&LINE, cell, || format!("the path enters {cell} once and leaves it once, or not at all"));
                none_or_two(model, lines_at(&lines, cell));
                flow.passes(model, cell);
            }
            cell.sides().into_iter().filter(|side| puzzle.clue(side).is_some()).for_each(|arrow| model.cite(arrow));
        }
        for patch in patches(puzzle).iter() {
            model.rule(&EVERY_PATCH, patch[0], || format!("the path must pass the patch of ice at {}", patch[0]));
            model.any(patch.iter().flat_map(|cell| lines_at(&lines, cell)));
        }
        model.global_rule(&ONE_PATH, || "all lines belong to the one path from IN to OUT".into());
        model.require(Lit::TRUE.is(doors(puzzle, IN).count() == 1 && doors(puzzle, OUT).count() == 1));
        one_strand(model, &lines, slippery);
        within_reach(model, &lines, slippery);
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let (mut puzzle, frame) = (drafting.blank(), Site::Frame.places(drafting.size));
        drafting.freeze(&mut puzzle, 36, 6);
        let entrance = drafting.pick(&frame)?;
        let exit = match drafting.symmetry.images(entrance, drafting.size)[..] {
            [_] => drafting.pick(&frame)?,
            [_, image] => image,
            _ => {
                return drafting.refuse("IN and OUT cannot have a fourfold symmetry; choose a half turn or one mirror");
            }
        };
        (exit != entrance).then_some(())?;
        puzzle.set(entrance, IN);
        puzzle.set(exit, OUT);
        let answer = drafting.solve(&puzzle, 0.8)?;
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        drafting.resolve(draft.puzzle.clone(), &draft.answer, near)
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        let Some((edge, dir)) = doors(puzzle, IN).find_map(|edge| Some((edge, heading(puzzle, edge)?))) else {
            return Vec::new();
        };
        let outside = edge.cells()[usize::from(puzzle.size.contains(edge.cells()[0]))];
        let path = Piece::follow(answer, outside, dir, |cell| Passage::straight_if(is_ice(puzzle, cell)));
        let inner = steps(&path).filter(|step| Site::InnerEdges.contains(step.0.into(), puzzle.size));
        // By custom an arrow never lies between two cells of ice.
        let shown = inner.filter(|step| !step.0.cells().iter().all(|&cell| is_ice(puzzle, cell)));
        shown.map(|(edge, dir)| (edge.into(), arrow(dir))).collect()
    }

    fn draw_clue(&self, puzzle: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        match place {
            Place::Cell(cell) => {
                painter.fill(Layer::Ground, Tone::Tint, cell);
                for next in puzzle.size.neighbours(cell).filter(|&next| !is_ice(puzzle, next)) {
                    painter.along(Layer::Walls, Tone::Ink, cell.edge_to(next), 0.05);
                }
            }
            Place::Edge(edge) => {
                heading(puzzle, edge)
                    .into_iter()
                    .for_each(|dir| painter.arrow(Layer::Clues, Tone::Ink, centre(edge), dir, 0.7));
                if let Some(outside) = edge.cells().into_iter().find(|&cell| !puzzle.size.contains(cell)) {
                    let ((x, y), (own_x, own_y)) = (centre(outside), centre(edge));
                    let at = (x + (x - own_x) * 1.2, y + (y - own_y) * 0.7);
                    painter.text(Layer::Clues, Tone::Ink, at, if clue == IN { "IN" } else { "OUT" }, 0.44, 1.0);
                }
            }
            _ => {}
        }
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        let (mut puzzle, size) = (drafting.blank(), drafting.size);
        let frame = drafting.shuffled(Site::Frame.places(size));
        puzzle.set(frame[0], IN);
        puzzle.set(frame[1], OUT);
        for cell in size.cells() {
            let chance = if size.neighbours(cell).count() == 4 { 0.6 } else { 0.15 };
            puzzle.set(cell, drafting.chance(chance).then_some(crate::vocabulary::crossings::ICE));
        }
        for edge in drafting.shuffled(size.inner_edges()).into_iter().take(drafting.below(4)) {
            puzzle.set(edge, drafting.pick(&ways(edge)).map(arrow));
        }
        Some(puzzle)
    }
}
