//! Small random boards, most of them flawed.

use enpitsu_kernel::Budget;

use crate::board::{Clue, Dir, Place, Puzzle, Size, Symmetry};
use crate::drafting::Drafting;
use crate::formats::{Format, Formats, read, write};
use crate::genre::{ClueForm, ClueKind, Genre, Walls};
use crate::services::diagnose::spare_clues;
use crate::services::generate::Generator;
use crate::services::solve::solve;

/// An endless, seeded series of a genre's samples.
pub(super) fn samples(genre: Genre, seed: u64) -> impl Iterator<Item = Puzzle> {
    (0..100_000).filter_map(move |index| {
        let (mut options, budget) = (Generator::new(genre).symmetry(Symmetry::None).seed(seed), Budget::unlimited());
        let variants = genre.spec().variants;
        if let Some(variant) = variants.get(index as usize % (2 * variants.len() + 1)) {
            options = options.variant(variant.name);
        }
        let mut drafting = Drafting::new(&options, index, &budget).unwrap();
        let (width, height) = [(4, 4), (4, 3), (3, 3), (3, 4), (4, 4), (5, 3), (2, 4), (4, 4), (4, 1), (3, 3), (4, 3)]
            [index as usize % 11];
        drafting.size = Size::of(width, height);
        genre.rules_impl().sample(&mut drafting).filter(|puzzle| puzzle.ensure_valid().is_ok())
    })
}

fn random_clue(form: &ClueForm, drafting: &mut Drafting) -> Clue {
    let number = |drafting: &mut Drafting, max: Option<u32>| {
        max.filter(|_| drafting.chance(0.8)).map(|max| drafting.below(max.min(5) as usize + 1) as u32)
    };
    match form.kind {
        ClueKind::Number(max) => number(drafting, Some(max)).map_or(Clue::Unknown, Clue::Number),
        ClueKind::Block(max) => Clue::Block(number(drafting, max)),
        ClueKind::Arrow => Clue::Arrow(Dir::ALL.get(drafting.below(5)).copied(), number(drafting, Some(2))),
        ClueKind::Sums(max) => Clue::Sums { down: number(drafting, Some(max)), across: number(drafting, Some(max)) },
        ClueKind::Symbol(symbol, max) => Clue::Symbol(symbol, number(drafting, max)),
        ClueKind::Label(last, max) => {
            Clue::Label(1 + drafting.below(last.min(3) as usize) as u32, number(drafting, max))
        }
    }
}

/// A draft that has lost clues and gained wrong ones, or a board of random clues, of the drafting's size.
pub(crate) fn sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let (spec, size) = (drafting.genre.spec(), drafting.size);
    let drafted = size.rows.min(size.cols) >= 3 && drafting.chance(0.6);
    let mut puzzle = if drafted { drafting.genre.rules_impl().draft(drafting)?.puzzle } else { drafting.blank() };
    let keep = drafting.pick(&[0.2, 0.5, 0.8, 1.0])?;
    spare_clues(&puzzle)
        .into_iter()
        .filter(|_| !drafting.chance(keep))
        .for_each(|(place, weaker)| puzzle.set(place, weaker));
    for _ in 0..drafting.below(if drafted { 2 } else { 6 }) * usize::from(!spec.clues.is_empty()) {
        let form = &spec.clues[drafting.below(spec.clues.len())];
        let (place, clue) = (drafting.pick(&form.site.places(size))?, random_clue(form, drafting));
        let clue = match (place, clue) {
            (Place::Cell(cell), Clue::Sums { down, across }) => {
                Clue::Sums { down: down.filter(|_| cell.col >= 0), across: across.filter(|_| cell.row >= 0) }
            }
            _ => clue,
        };
        puzzle.set(place, clue);
    }
    if !drafted && spec.walls != Walls::None {
        let density = if spec.walls == Walls::Rooms { 0.55 } else { 0.1 };
        size.inner_edges().for_each(|edge| puzzle.walls[edge] = drafting.chance(density));
    }
    Some(puzzle)
}

pub(crate) fn formats_round_trip(genre: Genre) {
    let mut held = 0;
    for puzzle in samples(genre, 1).take(60).chain([genre.example()]) {
        let solution = solve(&puzzle, &Budget::unlimited()).solutions.pop();
        let answer = solution.clone().unwrap_or(puzzle.blank_answer());
        let text = write(&puzzle, &answer, Format::Text).unwrap().text;
        let back = read(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(write(&back.puzzle, &back.answer, Format::Text).unwrap().text, text);
        assert_eq!((&back.answer, &back.warnings), (&answer, &Vec::new()), "{text}");
        if let (Formats::Sheet(sheet), Some(solution)) = (&genre.spec().formats, &solution) {
            let strings = sheet.strings(&puzzle, solution);
            let again = sheet.answer(&puzzle, &strings).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(crate::check(&puzzle, &again).status, crate::Standing::Valid, "{text}");
            assert_eq!(sheet.strings(&puzzle, &again), strings);
        }
        // `write` reads its own output back, and fails if a clue has changed.
        for (format, written) in [Format::Link, Format::Pzprv3]
            .into_iter()
            .filter_map(|format| Some((format, write(&puzzle, &answer, format).ok()?)))
        {
            held += 1;
            let back = read(&written.text).unwrap();
            assert!(back.warnings.is_empty(), "{:?}\n{}", back.warnings, written.text);
            if format == Format::Pzprv3 && solution.is_some() {
                assert_eq!(crate::check(&back.puzzle, &back.answer).status, crate::Standing::Valid, "{}", written.text);
            }
        }
    }
    assert!(
        held >= 60 || matches!(genre.spec().formats, Formats::Sheet(_)),
        "links and files held only {held} of 122 samples"
    );
}
