//! Steps and hints.

use enpitsu_core::words::Speaker;
use enpitsu_services::explain::{self as explaining, Kind};
use enpitsu_services::hint as hinting;
use serde::Serialize;

use super::{fault, fault_as_text};
use crate::{Answer, Budget, Ending, Error, Highlight, Place, Puzzle, Scene};

/// A clue or a fact.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Statement {
    /// `clue`, `answer` for a value to write, `excluded` for a value that is ruled out, or `note`.
    pub kind: &'static str,
    /// The name of the place that it is about.
    pub place: String,
    /// The value to write or to rule out. Off is 0, and -1 is a number that is not known yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<i32>,
    /// The statement in words.
    pub text: String,
    /// The place that it is about.
    #[serde(skip)]
    pub at: Place,
}

impl Statement {
    fn worded(puzzle: &Puzzle, statement: &explaining::Statement) -> Statement {
        let kind = match statement.kind {
            Kind::Clue => "clue",
            Kind::Answer => "answer",
            Kind::Excluded => "excluded",
            Kind::Note => "note",
        };
        let text = Speaker::about(&puzzle.inner).say(&statement.text);
        Statement { kind, place: puzzle.inner.name(statement.place), value: statement.value, text, at: statement.place }
    }
}

/// One step of an explanation.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// 1: one rule at one place. 2: a few together, or a named technique. 3: a short chain. 4: trial and error.
    pub tier: u8,
    /// The ids of the rules and techniques that it uses.
    pub rules: Vec<&'static str>,
    /// The step in words.
    pub text: String,
    /// The facts that it adds.
    pub sets: Vec<Statement>,
    /// The clues and earlier facts that it rests on.
    pub uses: Vec<Statement>,
    /// If the step supposes something: the sentences from the supposition to the broken rule.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<String>,
}

impl Step {
    pub(super) fn worded(puzzle: &Puzzle, step: explaining::Step) -> Step {
        let speaker = Speaker::about(&puzzle.inner);
        let word = |statements: &[explaining::Statement]| {
            statements.iter().map(|fact| Statement::worded(puzzle, fact)).collect()
        };
        Step {
            tier: step.tier,
            text: speaker.say(&step.text),
            sets: word(&step.sets),
            uses: word(&step.uses),
            chain: step.chain.iter().map(|link| speaker.say(link)).collect(),
            rules: step.rules,
        }
    }

    /// A picture of the board with what the step adds, and what it rests on, highlighted.
    pub fn scene(&self, puzzle: &Puzzle, answer: &Answer) -> Scene {
        let added: Vec<String> = self.sets.iter().map(|fact| fact.place.clone()).collect();
        let basis: Vec<String> =
            self.uses.iter().map(|fact| fact.place.clone()).filter(|place| !added.contains(place)).collect();
        Scene::new(puzzle, answer).highlight(puzzle, &basis, Highlight::Basis).highlight(
            puzzle,
            &added,
            Highlight::Focus,
        )
    }

    /// Writes what the step adds into an answer.
    pub fn apply(&self, answer: &mut Answer) {
        self.sets.iter().filter(|fact| fact.kind == "answer").for_each(|fact| answer.inner.set(fact.at, fact.value));
    }
}

/// The result of [`explain`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// Where it stops.
    pub ending: Ending,
    /// The steps, in order. None assumes that the solution is unique.
    pub steps: Vec<Step>,
    /// The board after the last step.
    pub answer: Answer,
    /// The rule that breaks, in words, if the steps run into one.
    pub contradiction: Option<String>,
    /// See [`Solved::fault`](crate::Solved::fault).
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "fault_as_text")]
    pub fault: Option<Error>,
}

/// Explains a puzzle from its blank board.
pub fn explain(puzzle: &Puzzle, budget: &Budget) -> Explanation {
    match explaining::explain(&puzzle.inner, budget) {
        Ok(explaining::Explanation { ending, steps, answer, contradiction }) => Explanation {
            ending,
            steps: steps.into_iter().map(|step| Step::worded(puzzle, step)).collect(),
            answer: answer.into(),
            contradiction: contradiction.map(|message| Speaker::about(&puzzle.inner).say(&message)),
            fault: None,
        },
        Err(error) => Explanation {
            ending: Ending::Unknown,
            steps: Vec::new(),
            answer: puzzle.blank_answer(),
            contradiction: None,
            fault: fault(error),
        },
    }
}

/// The result of [`hint`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// The easiest step that fills something in comes last. Any before it make the notes that it rests on.
    Steps(Vec<Step>),
    /// These places are wrong. In a puzzle with several solutions, they cannot stay together with the rest.
    Mistakes(Vec<String>),
    /// The answer is a solution.
    Solved,
    /// The puzzle has several solutions, and logic forces nothing more.
    Stuck,
    /// The puzzle has no solution.
    Contradiction,
    /// The budget ran out.
    Unknown,
    /// See [`Solved::fault`](crate::Solved::fault).
    Fault(Error),
}

/// Points out mistakes, or else gives the easiest next step.
pub fn hint(puzzle: &Puzzle, answer: &Answer, budget: &Budget) -> Hint {
    match hinting::hint(&puzzle.inner, &answer.inner, budget) {
        Ok(hinting::Hint::Steps(steps)) => {
            Hint::Steps(steps.into_iter().map(|step| Step::worded(puzzle, step)).collect())
        }
        Ok(hinting::Hint::Mistakes(places)) => Hint::Mistakes(puzzle.names(&places)),
        Ok(hinting::Hint::End(Ending::Solved)) => Hint::Solved,
        Ok(hinting::Hint::End(Ending::Stuck)) => Hint::Stuck,
        Ok(hinting::Hint::End(Ending::Contradiction)) => Hint::Contradiction,
        Ok(hinting::Hint::End(Ending::Unknown)) => Hint::Unknown,
        Err(error) => fault(error).map_or(Hint::Unknown, Hint::Fault),
    }
}
