//! What there is to learn in a genre.

use enpitsu_core::words::Speaker;
use serde::Serialize;

use crate::{Budget, Genre, Language, Puzzle, Scene, Step};

/// A pattern or a way of reasoning that players know by name.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Technique {
    /// The id that [steps](Step::technique) have for it.
    #[serde(rename = "technique")]
    pub id: &'static str,
    /// What players call it.
    pub name: String,
    /// The tier of a step that uses it.
    pub tier: u8,
    /// What it says, and why that is so.
    pub text: String,
    /// It is used only by [`explain_assuming_uniqueness`](crate::explain_assuming_uniqueness).
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub assumes_uniqueness: bool,
    /// A puzzle whose steps use it. Only a genre of your own has none.
    pub example: Option<Puzzle>,
}

impl Technique {
    /// The first step of the example that uses it, with its picture.
    pub fn illustration(&self, budget: &Budget) -> Option<(Step, Scene)> {
        let puzzle = self.example.as_ref()?;
        let explain = if self.assumes_uniqueness { crate::explain_assuming_uniqueness } else { crate::explain };
        let mut answer = puzzle.blank_answer();
        let mut steps = explain(puzzle, budget).steps.into_iter();
        let step = steps.find(|step| {
            step.apply(&mut answer);
            step.technique == Some(self.id)
        })?;
        let scene = step.scene(puzzle, &answer);
        Some((step, scene))
    }
}

impl Genre {
    /// Its patterns and named techniques, the easiest first.
    pub fn techniques(self, language: Language) -> Vec<Technique> {
        let speaker = Speaker::of(language);
        let example =
            |text| crate::read_as(text, self).expect("a test reads every example").puzzle.in_language(language);
        let lessons = self.inner.lessons().into_iter();
        lessons
            .map(|lesson| Technique {
                id: lesson.technique.id,
                name: lesson.technique.text.form("name").map_or(lesson.technique.id.into(), |name| speaker.say(&name)),
                tier: lesson.tier,
                text: speaker.say(&lesson.technique.text.into()),
                assumes_uniqueness: lesson.assumes_uniqueness,
                example: self.inner.example_of(lesson.technique.id).map(example),
            })
            .collect()
    }
}
