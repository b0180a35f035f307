//! Hashiwokakero. An answer holds a bridge as a line on each edge that it passes.

use crate::genres::prelude::*;
use crate::scene::centre;
use crate::services::grade::Difficulty;
use crate::vocabulary::connectivity::connected;
use crate::vocabulary::graph::Graph;

const BRIDGE: Rule = Rule::new(
    "bridge",
    "Draw bridges straight along rows and columns, from an island to the next. Two islands share at most two.",
);
const NO_CROSSING: Rule = Rule::new("no-crossing", "Bridges do not cross.");
const COUNT: Rule = Rule::new("bridge-count", "A number is how many bridges end on its island.");
const NETWORK: Rule = Rule::new("network", "The bridges join all islands into one network.");
const ISOLATION: Rule = Rule::technique("isolation", "Two islands must not use up each other's bridges.");

static SPEC: Spec = Spec {
    id: "hashi",
    name: "Hashiwokakero",
    japanese: "橋をかけろ",
    aliases: &["hashiwokakero"],
    rules: &[&BRIDGE, &NO_CROSSING, &COUNT, &NETWORK],
    notes: Some(phrase!("hashi-notes")),
    clues: &[ClueForm { name: "island", kind: ClueKind::Number(8), ..ANCHORED_NUMBER }],
    walls: Walls::None,
    variants: &[],
    formats: Formats::Grid {
        names: &["hashi", "hashikake", "bridges"],
        link: &[&link::Numbers(Site::Cells)],
        file_id: FileId::new("hashikake", 0),
        file: &[&file::NUMBERS, &file::LINES],
    },
    grid: GridStyle::Bare,
    key: KeyStyle::Segments,
    recipe: Recipe::new(10, Symmetry::HalfTurn, Thinning::Keep),
    example: example!("hashi"),
};

pub(super) struct Hashi;
pub(super) static GENRE: Hashi = Hashi;

/// Two islands that see each other.
#[derive(Clone, Copy)]
struct Span {
    ends: [Cell; 2],
    /// Down or right.
    dir: Dir,
}

impl Span {
    /// The first island, and the water after it.
    fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(self.ends[0]), move |cell| Some(cell.step(self.dir)))
            .take_while(move |&cell| cell != self.ends[1])
    }

    fn edges(self) -> impl Iterator<Item = Edge> + Clone {
        self.cells().map(move |cell| cell.side(self.dir))
    }
}

fn spans(puzzle: &Puzzle) -> Vec<Span> {
    let ways = puzzle.cell_clues().flat_map(|clue| [(clue.0, Dir::Right), (clue.0, Dir::Down)]);
    let span = |(from, dir): (Cell, Dir)| {
        Some(Span { ends: [from, puzzle.size.ray(from, dir).find(|cell| puzzle.clue(cell).is_some())?], dir })
    };
    ways.filter_map(span).collect()
}

fn bridges_at(answer: &Answer, island: Cell) -> u32 {
    island.sides().iter().filter_map(|side| answer.get(side)).sum::<i32>() as u32
}

impl Rules for Hashi {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn slots(&self, puzzle: &Puzzle) -> Vec<Slot> {
        Slot::ranges(spans(puzzle).into_iter().flat_map(Span::edges), Ink::Line, 0, 2)
    }

    fn check(&self, check: &mut Check) {
        let (puzzle, answer) = (check.puzzle, check.answer);
        for cell in puzzle.free_cells() {
            let axes = [Dir::Up, Dir::Left].map(|dir| [cell.side(dir), cell.side(dir.opposite())]);
            for sides in
                axes.into_iter().filter(|sides| answer.get(sides[0]).unwrap_or(0) != answer.get(sides[1]).unwrap_or(0))
            {
                check.fail(&BRIDGE, sides, || format!("a bridge ends at {cell}, which is no island"));
            }
            if let [Some(a), Some(b)] = axes.map(|sides| sides.into_iter().find(|side| answer.on(side))) {
                check.fail(&NO_CROSSING, [a, b], || format!("two bridges cross at {cell}"));
            }
        }
        for (cell, number) in puzzle.cell_numbers() {
            let found = bridges_at(answer, cell);
            if found != number {
                let evidence = cell.sides().into_iter().filter(|side| found < number || answer.on(side));
                check.fail(&COUNT, evidence, || {
                    format!("the island at {cell} has {} and needs {number}", counted(found, "bridge"))
                });
            }
        }
        if puzzle.cell_clues().nth(1).is_none() {
            check.fail(&NETWORK, check.size.inner_edges(), || "there are no two islands to join".into());
        }
        check.one_network(&NETWORK, "island");
    }

    fn model(&self, puzzle: &Puzzle, model: &mut Model) {
        let (spans, islands): (Vec<Span>, Vec<Cell>) =
            (spans(puzzle), puzzle.cell_clues().map(|clue| clue.0).collect());
        // At least one bridge, and two.
        let mut bridges: PlaceMap<[Lit; 2]> = PlaceMap::new(puzzle.size);
        for &span in &spans {
            let lits = bridge(model, span);
            span.edges().for_each(|edge| bridges[edge] = lits);
        }
        for (cell, number) in puzzle.cell_numbers() {
            model.rule(&COUNT, cell, || format!("the {number} at {cell} needs {}", counted(number, "bridge")));
            add_up(model, cell.sides().map(|side| bridges[side]), number as usize);
        }
        for cell in puzzle.free_cells() {
            let both = [Dir::Up, Dir::Left].map(|dir| bridges[cell.side(dir)][0]);
            if !both.contains(&Lit::FALSE) {
                model.rule(&NO_CROSSING, cell, || format!("bridges cannot cross at {cell}"));
                model.forbid(both);
            }
        }
        for &Span { ends: [a, b], dir } in spans.iter().filter(|_| islands.len() > 2) {
            if let Some(number @ 1..=2) = puzzle.number(a).filter(|&number| puzzle.number(b) == Some(number)) {
                model.rule(&ISOLATION, a, || {
                    format!(
                        "with {} between them the {number}s at {a} and {b} would be cut off",
                        counted(number, "bridge")
                    )
                });
                model.cite(b);
                model.require(!bridges[a.side(dir)][number as usize - 1]);
            }
        }
        model.global_rule(&NETWORK, || "all islands must be joined".into());
        model.require(Lit::TRUE.is(islands.len() > 1));
        let node = |cell: Cell| islands.partition_point(|&island| island < cell);
        let links =
            spans.iter().map(|span| (node(span.ends[0]), node(span.ends[1]), bridges[span.ends[0].side(span.dir)][0]));
        connected(model, Graph::new(vec![Lit::TRUE; islands.len()], links));
    }

    fn draft(&self, drafting: &mut Drafting) -> Option<Draft> {
        let mut puzzle = drafting.blank();
        drafting.scatter(&mut puzzle, Clue::Unknown, 33, stands_apart);
        let mut answer = drafting.solve(&puzzle, 0.5)?;
        if drafting.difficulty > Difficulty::Easy {
            level(&puzzle, &mut answer, drafting);
        }
        Some(Draft::revealed(puzzle, answer))
    }

    fn vary(&self, draft: &Draft, near: Place, drafting: &mut Drafting) -> Option<Draft> {
        if drafting.chance(0.5) {
            return drafting.resolve(draft.puzzle.clone(), &draft.answer, near);
        }
        let (mut answer, spot) = (draft.answer.clone(), drafting.cell_near(near, 1));
        let built = spans(&draft.puzzle).into_iter().filter(|span| span.edges().all(|edge| answer.on(edge)));
        let span = built.min_by_key(|span| span.cells().map(|cell| cell.distance(spot)).min())?;
        span.edges().for_each(|edge| answer.set(edge, answer.get(edge).map(|count| 3 - count)));
        Some(Draft::revealed(draft.puzzle.clone(), answer))
    }

    fn reveal(&self, puzzle: &Puzzle, answer: &Answer) -> Vec<(Place, Clue)> {
        puzzle.cell_clues().map(|(cell, _)| (cell.into(), Clue::Number(bridges_at(answer, cell)))).collect()
    }

    fn draw(&self, puzzle: &Puzzle, painter: &mut Painter) {
        painter.board(puzzle);
        crate::vocabulary::paths::draw_tracks(puzzle.size, painter);
    }

    fn draw_clue(&self, _: &Puzzle, place: Place, clue: Clue, painter: &mut Painter) {
        painter.circle(Layer::Clues, Tone::Ink, centre(place), 0.42, Some(Tone::Paper));
        painter.text(Layer::Clues, Tone::Ink, centre(place), clue, 0.58, 0.6);
    }

    #[cfg(test)]
    fn sample(&self, drafting: &mut Drafting) -> Option<Puzzle> {
        let (mut puzzle, density) = (drafting.blank(), drafting.between(30, 55) as usize);
        drafting.scatter(&mut puzzle, Clue::Unknown, density, |_, _| true);
        let answer = drafting.solve(&puzzle, 0.5).unwrap_or(puzzle.blank_answer());
        for (place, clue) in self.reveal(&puzzle, &answer) {
            match drafting.below(25) {
                0 => puzzle.set(place, Clue::Number(drafting.below(6) as u32)),
                1..=3 => {}
                _ => puzzle.set(place, clue),
            }
        }
        Some(puzzle)
    }
}

/// Doubles and halves bridges toward one for each neighbour of an island, which is the number that tells least.
fn level(puzzle: &Puzzle, answer: &mut Answer, drafting: &mut Drafting) {
    let (spans, mut neighbours) = (spans(puzzle), Grid::filled(puzzle.size, 0));
    spans.iter().flat_map(|span| span.ends).for_each(|island| neighbours[island] += 1);
    let share = if drafting.difficulty == Difficulty::Hard { 1.0 } else { 0.5 };
    for span in drafting.shuffled(spans) {
        let Some(count @ 1..) = answer.get(span.ends[0].side(span.dir)).filter(|_| drafting.chance(share)) else {
            continue;
        };
        let excess: i32 =
            span.ends.iter().map(|&island| bridges_at(answer, island) as i32 - count - neighbours[island]).sum();
        let count = if excess < -3 || (excess == -3 && drafting.chance(0.5)) { 2 } else { 1 };
        span.edges().for_each(|edge| answer.set(edge, count));
    }
}

fn stands_apart(puzzle: &Puzzle, island: Cell) -> bool {
    puzzle.size.neighbours(island).all(|next| puzzle.clue(next).is_none())
}

/// "At least one bridge" and "two bridges", and the facts that write the count on each edge of the span.
fn bridge(model: &mut Model, span: Span) -> [Lit; 2] {
    let ([a, b], first) = (span.ends, Place::from(span.ends[0].side(span.dir)));
    let worded = |model: &mut Model, lit: Lit, words: [&str; 2]| {
        if let Some(fact) = model.facts.last_mut().filter(|fact| model.purpose == Purpose::Narrate && fact.lit == lit) {
            fact.wording = Wording::Own(Box::new(words.map(|words| format!("{a} has {words} to {b}"))));
        }
    };
    const COUNTS: [[&str; 2]; 3] =
        [["no bridge", "a bridge"], ["exactly one bridge", "no bridge or two"], ["two bridges", "at most one bridge"]];
    model.define();
    let [some, two] = [[COUNTS[0][1], COUNTS[0][0]], COUNTS[2]].map(|words| {
        let lit = model.note(first, &Words::VALUE);
        worded(model, lit, words);
        lit
    });
    model.implies(two, some);
    let counts = [!some, model.and([some, !two]), two];
    for (edge, value) in span.edges().flat_map(|edge| [0, 1, 2].map(|value| (Place::from(edge), value))) {
        let (lit, role) = (counts[value as usize], Role::Answer);
        if model.explaining() {
            let own = model.fact(edge, value, None, role, &Words::VALUE);
            worded(model, own, COUNTS[value as usize]);
            model.equal(own, lit);
        } else if !lit.is_constant() {
            let wording = Wording::Shared(&Words::VALUE);
            model.facts.push(Fact { lit, place: edge, value, otherwise: None, role, wording });
        }
    }
    [some, two]
}

/// Four counts add up to `total`: they never reach values that add up to more, nor all stay at values that add up to less.
fn add_up(model: &mut Model, counts: [[Lit; 2]; 4], total: usize) {
    let at_least = |side: usize, value: usize| [Lit::TRUE, counts[side][0], counts[side][1], Lit::FALSE][value];
    let values = |side: usize| 0..=if counts[side][0] == Lit::FALSE { 0 } else { 2 };
    let most: usize = (0..4).map(|side| *values(side).end()).sum();
    model.require(Lit::TRUE.is(total <= most));
    for (a, b) in values(0).flat_map(|a| values(1).map(move |b| (a, b))) {
        for c in values(2) {
            let split = |sum: usize| Some([a, b, c, sum.checked_sub(a + b + c).filter(|d| values(3).contains(d))?]);
            if let Some(over) = split(total + 1) {
                model.forbid([0, 1, 2, 3].map(|side| at_least(side, over[side])));
            }
            if let Some(under) = total.checked_sub(1).and_then(split) {
                model.any([0, 1, 2, 3].map(|side| at_least(side, under[side] + 1)));
            }
        }
    }
}
