//! One step, in words and as a picture.

use std::collections::HashMap;
use std::rc::Rc;

use enpitsu_core::scene::Supposed;
use enpitsu_core::words::{Message, Speaker};
use enpitsu_services::explain::{self as explaining, Kind};
use serde::Serialize;

use crate::{Answer, Place, Puzzle, Scene, Tone};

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
    fn written(&self) -> Option<i32> {
        if self.kind == "answer" { self.value } else { None }
    }
}

/// What one sentence of a [chain](Step::chain) does to the board.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// What it supposes or adds. The last link adds nothing.
    pub sets: Vec<Statement>,
    /// For the last link: the names of the places where the rule breaks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub breaks: Vec<String>,
    #[serde(skip)]
    places: Vec<Place>,
}

/// One step of an explanation.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// 1: one rule at one place. 2: a few together, or a named technique. 3: a short chain. 4: trial and error.
    pub tier: u8,
    /// The ids of the rules and techniques that it uses.
    pub rules: Vec<&'static str>,
    /// The id of its pattern or named [technique](crate::Genre::techniques), if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<&'static str>,
    /// What a player would call it, in a few words.
    pub name: String,
    /// The step in words.
    pub text: String,
    /// The facts that it adds.
    pub sets: Vec<Statement>,
    /// The clues and earlier facts that it rests on.
    pub uses: Vec<Statement>,
    /// If the step supposes something: the sentences from the supposition to the broken rule.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<String>,
    /// What each of those sentences does to the board.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
}

/// Puts the steps about one puzzle into words.
pub(super) struct Wording<'a> {
    puzzle: &'a Puzzle,
    /// Most facts are mentioned by several steps. Each message is kept alive here, so its address is its own.
    said: HashMap<*const Message, (Rc<Message>, Statement)>,
}

impl<'a> Wording<'a> {
    pub fn about(puzzle: &'a Puzzle) -> Wording<'a> {
        Wording { puzzle, said: HashMap::new() }
    }

    fn statements(&mut self, statements: &[explaining::Statement]) -> Vec<Statement> {
        let puzzle = &self.puzzle.inner;
        let word = |&explaining::Statement { kind, place, value, ref text }: &explaining::Statement| {
            let kind = match kind {
                Kind::Clue => "clue",
                Kind::Answer => "answer",
                Kind::Excluded => "excluded",
                Kind::Note => "note",
            };
            let fresh = || Statement {
                kind,
                place: puzzle.name(place),
                value,
                text: Speaker::about(puzzle).say(text),
                at: place,
            };
            let (_, worded) = self.said.entry(Rc::as_ptr(text)).or_insert_with(|| (text.clone(), fresh()));
            worded.clone()
        };
        statements.iter().map(word).collect()
    }

    pub fn step(&mut self, step: explaining::Step) -> Step {
        let puzzle = &self.puzzle.inner;
        let speaker = Speaker::about(puzzle);
        let link = |stride: &explaining::Stride| Link {
            sets: self.statements(&stride.sets),
            breaks: puzzle.names(&stride.at),
            places: stride.at.clone(),
        };
        Step {
            links: step.strides.iter().map(link).collect(),
            tier: step.tier,
            technique: step.technique,
            name: speaker.say(&step.name),
            text: speaker.say(&step.text),
            sets: self.statements(&step.sets),
            uses: self.statements(&step.uses),
            chain: step.strides.iter().map(|stride| speaker.say(&stride.text)).collect(),
            rules: step.rules,
        }
    }

    pub fn steps(mut self, steps: Vec<explaining::Step>) -> Vec<Step> {
        steps.into_iter().map(|step| self.step(step)).collect()
    }
}

impl Step {
    /// A picture of the board with coordinates, which points at what the step adds and what it rests on. A supposition
    /// is drawn as faint numbered marks that lead to the broken rule.
    pub fn scene(&self, puzzle: &Puzzle, answer: &Answer) -> Scene {
        if self.links.is_empty() {
            return argument(puzzle, answer, &[self]);
        }
        let marks = |link: &Link| -> Supposed { link.sets.iter().map(|fact| (fact.at, fact.written())).collect() };
        let supposed: Vec<Supposed> = self.links.iter().map(marks).collect();
        let broken: Vec<Place> = self.links.iter().flat_map(|link| link.places.clone()).collect();
        let mut before = answer.clone();
        self.sets.iter().filter(|fact| fact.written().is_some()).for_each(|fact| before.inner.set(fact.at, None));
        let scene = pointed(puzzle, &before, &[self], &broken).inner;
        Scene { inner: scene.pointing_at(&puzzle.inner, &broken, Tone::Fault).supposing(&puzzle.inner, &supposed) }
    }

    /// Writes what the step adds into an answer.
    pub fn apply(&self, answer: &mut Answer) {
        self.sets.iter().filter(|fact| fact.written().is_some()).for_each(|fact| answer.inner.set(fact.at, fact.value));
    }
}

/// A board with coordinates, which points at what some steps add and what they rest on.
pub(super) fn argument(puzzle: &Puzzle, answer: &Answer, steps: &[&Step]) -> Scene {
    pointed(puzzle, answer, steps, &[])
}

fn pointed(puzzle: &Puzzle, answer: &Answer, steps: &[&Step], except: &[Place]) -> Scene {
    let added: Vec<Place> = steps.iter().flat_map(|step| &step.sets).map(|fact| fact.at).collect();
    let used = steps.iter().flat_map(|step| &step.uses).map(|fact| fact.at);
    let basis: Vec<Place> = used.filter(|place| !added.contains(place) && !except.contains(place)).collect();
    let scene = Scene::new(puzzle, answer).labelled(puzzle).inner.pointing_at(&puzzle.inner, &basis, Tone::Basis);
    Scene { inner: scene.pointing_at(&puzzle.inner, &added, Tone::Focus) }
}
