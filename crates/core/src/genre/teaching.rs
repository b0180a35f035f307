//! All that a genre can teach, wherever it is declared.

use super::{Spec, Technique};

/// In a file of examples, this and the id of a technique head each puzzle.
pub const SHOWS: &str = "// shows ";

/// The text of `data/techniques/NAME.txt` in the calling crate.
#[macro_export]
macro_rules! lessons {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/techniques/", $name, ".txt"))
    };
}

/// A technique of one genre.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub technique: Technique,
    pub tier: u8,
    pub assumes_uniqueness: bool,
}

impl Spec {
    /// The names of single rules, then the patterns, the other techniques, and the suppositions with a name.
    pub fn lessons(&self) -> Vec<Lesson> {
        let lesson = |tier, technique| Lesson { technique, tier, assumes_uniqueness: false };
        let named_rules = self.rules.iter().filter_map(|rule| rule.technique).map(|technique| lesson(1, technique));
        let patterns = self.patterns.iter().flat_map(|patterns| patterns.all()).map(|own| lesson(2, own.technique));
        let aids = self
            .rules
            .iter()
            .flat_map(|rule| rule.aids)
            .filter(|aid| aid.needs.iter().all(|&id| self.rules.iter().any(|rule| rule.id == id)));
        let aids = aids
            .filter_map(|aid| Some(Lesson { assumes_uniqueness: aid.assumes_uniqueness, ..lesson(2, aid.technique?) }));
        let glances = self.glances.iter().map(|glance| lesson(2, glance.technique));
        let mut lessons: Vec<Lesson> = Vec::new();
        for lesson in named_rules.chain(patterns).chain(aids).chain(glances) {
            if lessons.iter().all(|earlier| earlier.technique.id != lesson.technique.id) {
                lessons.push(lesson);
            }
        }
        lessons
    }

    /// A puzzle whose steps use a technique.
    pub fn example_of(&self, id: &str) -> Option<&'static str> {
        let entries = self.lesson_examples.split(SHOWS).filter_map(|entry| entry.split_once('\n'));
        entries.filter(|&(heading, _)| heading == id).map(|(_, puzzle)| puzzle.trim_end()).next()
    }
}
