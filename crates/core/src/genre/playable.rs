//! A genre with only what playing needs: reading, drawing and the plain checks. A web page loads that much first, and the
//! linker drops the rest.

use super::{Filling, Recipe, Rule, Spec};

impl Spec {
    /// `N` is the number of its rules.
    pub const fn playable_rules<const N: usize>(&self) -> [Rule; N] {
        let (mut rules, mut index) = ([self.rules[0]; N], 0);
        while index < N {
            rules[index] = Rule { state: &|_, _| {}, aids: &[], reveal: None, ..self.rules[index] };
            index += 1;
        }
        rules
    }

    /// Building a model of it panics, so it can give no verdict.
    pub const fn playable(&self, rules: &'static [Rule]) -> Spec {
        Spec {
            rules,
            filling: Filling { declare: |_, _| panic!("this part of the engine cannot search"), ..self.filling },
            direct: None,
            patterns: None,
            glances: &[],
            lesson_examples: "",
            recipe: Recipe { draft: |_| None, vary: |_, _, _| None, ..self.recipe },
            ..*self
        }
    }
}
