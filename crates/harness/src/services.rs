//! Each genre through the services.

use enpitsu_core::drafting::Order;
use enpitsu_core::model::{GIVEN, Model, Purpose};
use enpitsu_core::prelude::*;
use enpitsu_core::scene::Scene;
use enpitsu_core::words::{Language, Speaker};
use enpitsu_formats::to_portable;
use enpitsu_kernel::{Budget, Outcome};
use enpitsu_services::check::Standing;
use enpitsu_services::diagnose::diagnose;
use enpitsu_services::explain::reasoner::Reasoner;
use enpitsu_services::explain::{Ending, Explanation, Narrator, Step, explain};
use enpitsu_services::generate::generate;
use enpitsu_services::grade::grade;
use enpitsu_services::hint::{Hint, hint};
use enpitsu_services::key::key;
use enpitsu_services::review::review;
use enpitsu_services::solve::Verdict;

use crate::samples::samples;
use crate::{Subject, example, judged, read, shown, solved};

pub fn example_is_sound(Subject { genre, data, .. }: Subject) {
    let (puzzle, budget) = (example(genre), Budget::unlimited());
    let review = review(&puzzle, &budget).unwrap();
    assert!(review.unique && review.logical, "the example must be unique and logical");
    let solution = solved(&puzzle, 2).solutions.remove(0);
    assert_eq!(judged(&puzzle, &solution.without_marks(&puzzle)).status, Standing::Valid);
    assert_eq!(judged(&puzzle, &puzzle.blank_answer()).status, Standing::Incomplete);
    assert!(!key(&puzzle, &solution, &[1], &[]).unwrap().is_empty());
    let explanation = explain(&puzzle, &budget).unwrap();
    assert_eq!(explanation.answer, solution);
    assert_hints_solve(&puzzle);

    let picture = Scene::new(&puzzle, &solution.without_marks(&puzzle)).to_svg();

    let folder = format!("{data}/snapshots");
    insta::with_settings!({ snapshot_path => folder, prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(genre.id, picture);
        insta::assert_snapshot!(format!("{}-steps", genre.id), walkthrough(&puzzle, &explanation));
    });
}

/// The passages in each language, then every step.
fn walkthrough(puzzle: &Puzzle, explanation: &Explanation) -> String {
    let covered = explanation.passages.iter().flat_map(|passage| passage.steps.clone());
    assert!(covered.eq(0..explanation.steps.len()), "the passages must cover the steps in order");
    let speaker = Speaker::about(puzzle);
    let passages = |language| {
        explanation.passages.iter().map(|passage| speaker.speaking(language).say(&passage.text) + "\n").collect()
    };
    let steps = explanation.steps.iter().map(|step| speaker.say(&step.text) + "\n").collect();
    Language::ALL.map(passages).into_iter().chain([steps]).collect::<Vec<String>>().join("\n")
}

/// A debug build panics on an entry or an argument that is missing.
pub(crate) fn say_in_every_language(puzzle: &Puzzle, step: &Step) {
    let facts = step.sets.iter().chain(&step.uses).map(|fact| &*fact.text);
    let links = step.strides.iter().map(|stride| &stride.text);
    for message in [&step.text, &step.name].into_iter().chain(&step.brief).chain(facts).chain(links) {
        for language in Language::ALL {
            assert!(!Speaker::about(puzzle).speaking(language).say(message).is_empty(), "{message:?}");
        }
    }
}

fn assert_hints_solve(puzzle: &Puzzle) {
    let mut answer = puzzle.blank_answer();
    loop {
        let before = answer.clone();
        match hint(puzzle, &answer, &Budget::unlimited()).unwrap() {
            Hint::Steps(steps) => steps.iter().for_each(|step| step.apply(&mut answer)),
            Hint::End(Ending::Solved) => break,
            other => panic!("{other:?}"),
        }
        assert_ne!(answer, before, "a hint adds something");
        assert_ne!(judged(puzzle, &answer).status, Standing::Invalid);
    }
    assert_eq!(judged(puzzle, &answer).status, Standing::Valid);
}

/// A search in a model of only a step's own rule instances must find no way to deny what the step adds. A step of
/// trial and error may use every rule.
pub fn steps_are_sound(subject: Subject) {
    let (budget, mut proved) = (Budget::unlimited(), 0);
    for puzzle in samples(subject, 4).take(25).chain([example(subject.genre)]) {
        let (blank, speaker) = (puzzle.blank_answer(), Speaker::about(&puzzle));
        let mut reasoner = Reasoner::new(&puzzle, Purpose::Narrate, &budget).unwrap();
        let ending = reasoner.run_while_forced(&blank, |_| false).unwrap();
        assert_ending_is_right(&puzzle, ending);
        let mut known: Vec<Lit> = reasoner.model.givens().iter().map(|given| given.lit).collect();
        let (mut narrator, lessons) = (Narrator::new(&reasoner), puzzle.genre.lessons());
        for step in &reasoner.steps {
            let (support, told) = (&step.link.support, narrator.tell(step));
            let context = format!("{}\n{}", speaker.say(&told.text), shown(&puzzle, &blank));
            say_in_every_language(&puzzle, &told);
            assert!(
                told.technique.is_none_or(|id| lessons.iter().any(|lesson| lesson.technique.id == id)),
                "{context}"
            );
            assert!(!told.rules.is_empty() && !told.sets.is_empty(), "{context}");

            assert!(
                support.all_facts().all(|fact| known.contains(&fact)),
                "a fact is used before any step adds it: {context}"
            );
            known.extend(&step.link.sets);
            let is_trial = step.tier == 4 && step.chain.is_empty();
            let causes = support.causes.iter().chain(&support.pencil_causes);
            let only = if is_trial { None } else { Some(causes.map(|cause| cause.label).collect()) };
            let mut model = Model::build(&puzzle, Purpose::Audit { only }, &budget).unwrap();
            // All at once, as the step saw them: an argument may have nothing to say once a part of its work is done.
            support.all_facts().for_each(|fact| model.solver_mut().add_clause(&[fact], GIVEN));
            for &added in &step.link.sets {
                assert_eq!(model.solver_mut().solve(&[!added], &budget), Outcome::Refuted, "{context}");
                proved += 1;
            }
        }
    }
    assert!(proved >= 10, "only {proved} facts were explained");
}

fn assert_ending_is_right(puzzle: &Puzzle, ending: Ending) {
    let (budget, context) = (Budget::unlimited(), shown(puzzle, &puzzle.blank_answer()));
    let expected = match solved(puzzle, 2).verdict {
        Verdict::Unique => Ending::Solved,
        Verdict::Multiple => Ending::Stuck,
        _ => Ending::Contradiction,
    };
    assert_eq!(ending, expected, "{context}");
    if ending == Ending::Stuck {
        let (reached, forced) = (explain(puzzle, &budget).unwrap().answer, diagnose(puzzle, &budget).unwrap().forced);
        let missed: Vec<_> = forced.entries().filter(|&(place, value)| reached.get(place) != Some(value)).collect();
        assert_eq!(missed, [], "the steps stop short of what is forced in {context}");
    }
}

pub fn generates_each_difficulty(Subject { genre, .. }: Subject) {
    let budget = Budget::unlimited();
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        let made = generate(&Order { difficulty: Some(difficulty), seed: 5, ..Order::new(genre) }, 0, &budget).unwrap();
        let text = to_portable(&made.puzzle);
        let puzzle = read(genre.spec(), &text).puzzle;
        assert_eq!(solved(&puzzle, 2).verdict, Verdict::Unique);
        if difficulty == Difficulty::Easy {
            assert_eq!(review(&puzzle, &budget).unwrap().redundant, spare_one_by_one(&puzzle), "{text}");
        }
        let graded = grade(&puzzle, &budget).unwrap().unwrap();
        assert_eq!((graded.difficulty, graded.effort), (difficulty, made.effort), "{text}");
    }
}

/// The redundant clues by their definition, with a whole search for each.
fn spare_one_by_one(puzzle: &Puzzle) -> Vec<Place> {
    let is_spare = |&clue: &(Place, Option<Clue>)| solved(&puzzle.weakened(&[clue]), 2).verdict == Verdict::Unique;
    puzzle.spare_clues().into_iter().filter(is_spare).map(|(place, _)| place).collect()
}
