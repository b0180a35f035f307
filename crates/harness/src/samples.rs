//! Small random boards, most of them flawed.

use enpitsu_core::Budget;
use enpitsu_core::drafting::Order;
use enpitsu_core::prelude::*;
use enpitsu_formats::{Format, Formats, write};
use enpitsu_services::check::Standing;

use crate::{Subject, example, judged, read, solved};

/// The widths and heights that samples take in turn.
const SIZES: [(i32, i32); 11] =
    [(4, 4), (4, 3), (3, 3), (3, 4), (4, 4), (5, 3), (2, 4), (4, 4), (4, 1), (3, 3), (4, 3)];

/// An endless, seeded series of a genre's samples. Nearly half have one of its variants.
pub(crate) fn samples(subject: Subject, seed: u64) -> impl Iterator<Item = Puzzle> {
    (0..100_000).filter_map(move |index: usize| {
        let variants = subject.genre.variants;
        let variants =
            Vec::from_iter(variants.get(index % (2 * variants.len() + 1)).map(|variant| variant.name.into()));
        let order = Order { symmetry: Some(Symmetry::None), seed, variants, ..Order::new(subject.genre) };
        let budget = Budget::unlimited();
        let mut drafting = Drafting::new(&order, index as u64, &budget).unwrap();
        let (width, height) = SIZES[index % SIZES.len()];
        drafting.size = Size::of(width, height);
        (subject.sample)(&mut drafting).filter(|puzzle| puzzle.ensure_valid().is_ok())
    })
}

/// Lends a seeded source of chance.
pub(crate) fn drafting_with(genre: Genre, seed: u64, test: impl FnOnce(&mut Drafting)) {
    test(&mut Drafting::new(&Order { seed, ..Order::new(genre) }, 0, &Budget::unlimited()).unwrap());
}

pub(crate) fn random_clue(form: &ClueForm, drafting: &mut Drafting) -> Clue {
    let number = |drafting: &mut Drafting, max: Option<u32>| {
        let max = max?;
        drafting.chance(0.8).then(|| drafting.below(max.min(5) as usize + 1) as u32)
    };
    match form.kind {
        ClueKind::Number(max) => number(drafting, Some(max)).map_or(Clue::Unknown, Clue::Number),
        ClueKind::Block(max) => Clue::Block(number(drafting, max)),
        ClueKind::Arrow => Clue::Arrow(Dir::ALL.get(drafting.below(5)).copied(), number(drafting, Some(2))),
        ClueKind::Pointer(symbol) => Clue::Pointer(symbol, Dir::ALL[drafting.below(4)], number(drafting, Some(2))),
        ClueKind::Sums(max) => Clue::Sums { down: number(drafting, Some(max)), across: number(drafting, Some(max)) },
        ClueKind::Symbol(symbol, max) => Clue::Symbol(symbol, number(drafting, max)),
        ClueKind::List(max) => {
            let count = 1 + drafting.below(3);
            let numbers: Vec<Option<u32>> = (0..count).map(|_| number(drafting, Some(max / count as u32))).collect();
            Clue::listing(&numbers).unwrap_or(Clue::Number(0))
        }
        ClueKind::Label(last, max) => {
            Clue::Label(1 + drafting.below(last.min(3) as usize) as u32, number(drafting, max))
        }
    }
}

/// A draft that has lost clues and gained wrong ones, or a board of random clues, of the drafting's size.
pub fn sample(drafting: &mut Drafting) -> Option<Puzzle> {
    let (spec, size) = (drafting.genre.spec(), drafting.size);
    let drafted = size.rows.min(size.cols) >= 3 && drafting.chance(0.6);
    let mut puzzle = if drafted { (drafting.recipe.draft)(drafting)?.puzzle } else { drafting.blank() };
    let keep = drafting.pick(&[0.2, 0.5, 0.8, 1.0])?;
    for (place, weaker) in puzzle.spare_clues() {
        if !drafting.chance(keep) {
            puzzle.set(place, weaker);
        }
    }
    let is_usable = |form: &&ClueForm| form.variant.is_none_or(|flag| puzzle.has_variant(flag));
    let forms: Vec<&ClueForm> = spec.clues.iter().filter(is_usable).collect();
    for _ in 0..drafting.below(if drafted { 2 } else { 6 }) * usize::from(!spec.clues.is_empty()) {
        let form = forms[drafting.below(forms.len())];
        let (place, clue) = (drafting.pick(&form.site.places(size))?, random_clue(form, drafting));
        let clue = match (place, clue) {
            (Place::Cell(cell), Clue::Sums { down, across }) => Clue::Sums {
                down: if cell.col >= 0 { down } else { None },
                across: if cell.row >= 0 { across } else { None },
            },
            _ => clue,
        };
        puzzle.set(place, clue);
    }
    if !drafted && matches!(spec.walls, Walls::Rooms | Walls::Loose) {
        let density = if spec.walls == Walls::Rooms { 0.55 } else { 0.1 };
        size.inner_edges().for_each(|edge| puzzle.walls[edge] = drafting.chance(density));
    }
    Some(puzzle)
}

pub fn formats_round_trip(subject: Subject) {
    let genre = subject.genre;
    let (mut held, mut plain, mut drawn) = (0, 0, 0);
    for puzzle in samples(subject, 1).take(60).chain([example(genre)]) {
        plain += usize::from(puzzle.variants.iter().all(|&flag| Variant::is_in_links(flag)));
        let solution = solved(&puzzle, 2).solutions.pop();
        let answer = solution.clone().unwrap_or(puzzle.blank_answer());
        let text = write(&puzzle, &answer, Format::Text).unwrap().text;
        let back = read(genre.spec(), &text);
        assert_eq!(write(&back.puzzle, &back.answer, Format::Text).unwrap().text, text);
        assert_eq!((&back.answer, &back.warnings), (&answer, &Vec::new()), "{text}");
        if let (Formats::Sheet(sheet), Some(solution)) = (Formats::of(genre), &solution) {
            let strings = sheet.strings(&puzzle, solution);
            let again = sheet.answer(&puzzle, &strings).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!(judged(&puzzle, &again).status, Standing::Valid, "{text}");
            assert_eq!(sheet.strings(&puzzle, &again), strings);
        }
        // `write` reads its own output back, and fails if a clue has changed.
        if let Ok(written) = write(&puzzle, &answer, Format::Penpa) {
            drawn += 1;
            let back = read(genre.spec(), &written.text);
            assert_eq!((&back.warnings, &back.puzzle.meta), (&Vec::new(), &puzzle.meta), "{text}");
        }
        for (format, written) in [Format::Link, Format::Pzprv3]
            .into_iter()
            .filter_map(|format| Some((format, write(&puzzle, &answer, format).ok()?)))
        {
            held += 1;
            let back = read(genre.spec(), &written.text);
            assert!(back.warnings.is_empty(), "{:?}\n{}", back.warnings, written.text);
            if format == Format::Pzprv3 && solution.is_some() {
                assert_eq!(judged(&back.puzzle, &back.answer).status, Standing::Valid, "{}", written.text);
            }
        }
    }
    assert!(drawn >= 45 || !genre.is_set_on_board(), "Penpa+ held only {drawn} of 61 samples");
    assert!(held + 1 >= plain || !genre.is_set_on_board(), "links and files held only {held} of twice {plain} samples");
}
