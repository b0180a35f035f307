//! Values that several rules need, worked out once and found by their type.

use std::any::Any;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Memo {
    values: Vec<Rc<dyn Any>>,
}

impl Memo {
    pub fn get<T: Any>(&self) -> Option<Rc<T>> {
        self.values.iter().find(|value| value.is::<T>()).and_then(|value| value.clone().downcast().ok())
    }

    pub fn insert<T: Any>(&mut self, value: T) -> Rc<T> {
        debug_assert!(self.get::<T>().is_none(), "{} was provided twice", std::any::type_name::<T>());
        let value = Rc::new(value);
        self.values.push(value.clone());
        value
    }
}
