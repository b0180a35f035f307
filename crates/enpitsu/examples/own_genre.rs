//! A genre that enpitsu does not have, from two rules of its library and one of our own.

use enpitsu::define::{AnswerKind, Constraints, Definition, Faults, OwnRule, Rule, rules};
use enpitsu::{Answer, Budget, Cell, Clue, Error, Generator, Place, Puzzle, Scene, Size, Standing, Verdict};

struct Neighbours;

/// Each cell with a number, and the number.
fn numbers(puzzle: &Puzzle) -> impl Iterator<Item = (Cell, usize)> {
    puzzle.size().cells().filter_map(|cell| Some((cell, puzzle.clue(cell)?.number()? as usize)))
}

/// The cells that touch one at a side or a corner.
fn around(cell: Cell, size: Size) -> impl Iterator<Item = Cell> + Clone {
    let block = (-1..=1).flat_map(move |down| (-1..=1).map(move |right| Cell::new(cell.row + down, cell.col + right)));
    block.filter(move |&other| other != cell && size.contains(other))
}

impl OwnRule for Neighbours {
    fn id(&self) -> &'static str {
        "neighbours"
    }

    fn text(&self) -> &'static str {
        "A number counts the shaded cells among the eight around it."
    }

    fn check(&self, puzzle: &Puzzle, answer: &Answer, faults: &mut Faults) {
        for (cell, number) in numbers(puzzle) {
            let shaded = around(cell, puzzle.size()).filter(|&other| answer.is_on(other)).count();
            if shaded != number {
                faults.report(around(cell, puzzle.size()), format!("the {number} at {cell} touches {shaded}"));
            }
        }
    }

    fn constrain(&self, puzzle: &Puzzle, constraints: &mut Constraints) {
        for (cell, number) in numbers(puzzle) {
            let shaded: Vec<_> = around(cell, puzzle.size()).map(|other| constraints.is_on(other)).collect();
            constraints
                .at(cell, format!("the {number} at {cell} counts its shaded neighbours"))
                .exactly(number, &shaded);
        }
    }

    fn reveal(&self, puzzle: &Puzzle, solution: &Answer) -> Vec<(Place, Clue)> {
        let count = |cell| around(cell, puzzle.size()).filter(|&other| solution.is_on(other)).count() as u32;
        let unshaded = puzzle.size().cells().filter(|&cell| !solution.is_on(cell));
        unshaded.map(|cell| (cell.into(), Clue::Number(count(cell)))).collect()
    }
}

fn main() -> Result<(), Error> {
    let genre = Definition::new("hedges", "Hedges", AnswerKind::Shading)
        .numbers_in_cells()
        .usual_size(Size::new(7, 7)?)
        .rules([Rule::own(Neighbours), rules::shaded_connected(), rules::no_2x2()])
        .build()?;
    let budget = Budget::unlimited();

    let text = Generator::new(genre).generate(0, &budget)?.puzzle.to_text();
    let puzzle = enpitsu::read_as(&text, genre)?.puzzle;
    println!("{text}");

    let solved = enpitsu::solve(&puzzle, &budget);
    assert_eq!(solved.verdict, Verdict::Unique);
    assert_eq!(enpitsu::check(&puzzle, &solved.solutions[0]).status, Standing::Valid);
    println!("{}", Scene::new(&puzzle, &solved.solutions[0].without_marks(&puzzle)).to_terminal(false));

    let explanation = enpitsu::explain(&puzzle, &budget);
    assert_eq!(explanation.answer, solved.solutions[0]);
    explanation.steps.iter().for_each(|step| println!("{}", step.text));
    Ok(())
}

#[test]
fn it_runs() {
    main().unwrap();
}
