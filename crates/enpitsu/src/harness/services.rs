//! Each genre through the services.

use enpitsu_kernel::{Budget, Outcome};

use super::samples::samples;
use crate::board::{Clue, Place, Puzzle};
use crate::genre::Genre;
use crate::model::{Lit, Model, Purpose};
use crate::services::diagnose::spare_clues;
use crate::services::explain::reasoner::Reasoner;
use crate::{
    Difficulty, Ending, Generator, Hint, Scene, Standing, Verdict, check, explain, grade, hint, key, review, solve,
};

pub(crate) fn example_is_sound(genre: Genre) {
    let (puzzle, budget) = (genre.example(), Budget::unlimited());
    assert!(review(&puzzle, &budget).unwrap().passes(), "the example must be unique and logical");
    let solution = solve(&puzzle, &budget).solutions.remove(0);
    assert_eq!(check(&puzzle, &solution.without_marks(&puzzle)).status, Standing::Valid);
    assert_eq!(check(&puzzle, &puzzle.blank_answer()).status, Standing::Incomplete);
    assert!(!key(&puzzle, &solution, &[1], &[]).unwrap().is_empty());
    assert_eq!(explain(&puzzle, &budget).answer, solution);

    // Hints alone lead to the solution.
    let mut answer = puzzle.blank_answer();
    loop {
        let before = answer.clone();
        match hint(&puzzle, &answer, &budget) {
            Hint::Steps(steps) => steps.iter().for_each(|step| step.apply(&mut answer)),
            Hint::Solved => break,
            other => panic!("{other:?}"),
        }
        assert_ne!(answer, before, "a hint adds something");
        assert_ne!(check(&puzzle, &answer).status, Standing::Invalid);
    }
    assert_eq!(check(&puzzle, &answer).status, Standing::Valid);

    let svg = Scene::new(&puzzle, &solution.without_marks(&puzzle)).to_svg();
    insta::with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(genre.id(), svg);
    });
}

/// A search in a model of only a step's own rule instances must find no way to deny what the step adds.
pub(crate) fn steps_are_sound(genre: Genre) {
    let (budget, mut proved) = (Budget::unlimited(), 0);
    for puzzle in samples(genre, 4).take(25).chain([genre.example()]) {
        let mut reasoner = Reasoner::new(&puzzle, Purpose::Narrate, &budget).unwrap();
        let ending = reasoner.run_while_forced(&puzzle.blank_answer(), |_| false);
        let expected = match solve(&puzzle, &budget).verdict {
            Verdict::Unique => Ending::Solved,
            Verdict::Multiple => Ending::Stuck,
            _ => Ending::Contradiction,
        };
        assert_eq!(ending, expected, "{}", puzzle.to_text());
        if ending == Ending::Stuck {
            let (reached, forced) = (explain(&puzzle, &budget).answer, crate::diagnose(&puzzle, &budget).forced);
            let missed: Vec<_> = forced.entries().filter(|&(place, value)| reached.get(place) != Some(value)).collect();
            assert_eq!(missed, [], "the steps stop short of what is forced in\n{}", puzzle.to_text());
        }
        let mut known: Vec<Lit> = reasoner.model.givens.iter().map(|given| given.0).collect();
        for step in &reasoner.steps {
            let (support, words) = (&step.link.support, crate::services::explain::narrate(&reasoner, step));
            let context = format!("{}\n{}", words.text, puzzle.to_text());
            assert!(!words.rules.is_empty() && !words.sets.is_empty() && !words.text.contains("{}"), "{context}");
            assert!(
                support.all_facts().all(|fact| known.contains(&fact)),
                "a fact is used before any step adds it: {context}"
            );
            known.extend(&step.link.sets);
            if step.tier == 4 && step.chain.is_empty() {
                continue;
            }
            let mut model = Model::searchable(
                &puzzle,
                Some(support.causes.iter().chain(&support.pencil_causes).map(|cause| cause.label).collect()),
            );
            for &added in &step.link.sets {
                let denial: Vec<Lit> = support.all_facts().chain([!added]).collect();
                assert_eq!(model.solver.solve(&denial, &budget), Outcome::Refuted, "{context}");
                proved += 1;
            }
        }
    }
    assert!(proved >= 10, "only {proved} facts were explained");
}

pub(crate) fn generates_each_difficulty(genre: Genre) {
    let budget = Budget::unlimited();
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let made = Generator::new(genre).difficulty(difficulty).seed(5).generate(0, &budget).unwrap();
        let puzzle = made.puzzle.to_portable().parse().unwrap();
        assert_eq!(solve(&puzzle, &budget).verdict, Verdict::Unique);
        if difficulty == Difficulty::Easy {
            assert_eq!(review(&puzzle, &budget).unwrap().redundant, spare_one_by_one(&puzzle), "{}", puzzle.to_text());
        }
        let graded = grade(&puzzle, &budget).unwrap();
        assert_eq!((graded.difficulty, graded.effort), (difficulty, made.effort), "{}", puzzle.to_text());
    }
}

/// The redundant clues by their definition, with a whole search for each.
fn spare_one_by_one(puzzle: &Puzzle) -> Vec<String> {
    let is_spare = |&(place, weaker): &(Place, Option<Clue>)| {
        let mut trial = puzzle.clone();
        trial.set(place, weaker);
        solve(&trial, &Budget::unlimited()).verdict == Verdict::Unique
    };
    spare_clues(puzzle).into_iter().filter(is_spare).map(|(place, _)| puzzle.name(place)).collect()
}
