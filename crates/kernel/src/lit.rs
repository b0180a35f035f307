//! Literals and labels.

use std::fmt;
use std::ops::Not;

/// A variable or its negation. Variable 0 is always true, which gives the two constants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit {
    /// Twice the variable, plus one if it is negated.
    pub(crate) code: u32,
}

impl Lit {
    /// Holds in every assignment.
    pub const TRUE: Lit = Lit { code: 0 };
    /// Holds in no assignment.
    pub const FALSE: Lit = Lit { code: 1 };

    /// The positive literal of a variable.
    #[inline]
    pub fn of_var(var: usize) -> Lit {
        Lit { code: 2 * var as u32 }
    }

    /// A plain number in a literal's clothes, for the headers in an arena of literals.
    #[inline]
    pub(crate) fn word(code: u32) -> Lit {
        Lit { code }
    }

    /// The index of the variable.
    #[inline]
    pub fn var(self) -> usize {
        (self.code >> 1) as usize
    }

    /// A dense index that differs between a literal and its negation.
    #[inline]
    pub fn index(self) -> usize {
        self.code as usize
    }

    /// Whether this is the variable itself and not its negation.
    #[inline]
    pub fn is_positive(self) -> bool {
        self.code & 1 == 0
    }

    /// Whether this is [`Lit::TRUE`] or [`Lit::FALSE`].
    #[inline]
    pub fn is_constant(self) -> bool {
        self.code < 2
    }

    /// This literal if `keep`, else its negation.
    #[inline]
    pub fn is(self, keep: bool) -> Lit {
        Lit { code: self.code ^ u32::from(!keep) }
    }
}

/// The default is [`Lit::FALSE`], so that a place without a variable reads as "off".
impl Default for Lit {
    #[inline]
    fn default() -> Lit {
        Lit::FALSE
    }
}

impl Not for Lit {
    type Output = Lit;

    #[inline]
    fn not(self) -> Lit {
        Lit { code: self.code ^ 1 }
    }
}

impl fmt::Debug for Lit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", if self.is_positive() { "" } else { "!" }, self.var())
    }
}

/// The caller's name for a constraint, handed back with each deduction the constraint makes. Below 2^31.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub u32);
