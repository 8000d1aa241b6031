//! The two sides, and a value for each.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Both<T>(pub [T; 2]);

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl<T> Both<T> {
    pub fn of(each: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(each))
    }
}

impl<T> Both<Option<T>> {
    pub fn zip(self) -> Option<Both<T>> {
        let [left, right] = self.0;
        Some(Both([left?, right?]))
    }
}

impl<T> Index<Side> for Both<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        let [left, right] = &self.0;
        if side == Side::Left { left } else { right }
    }
}

impl<T> IndexMut<Side> for Both<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        let [left, right] = &mut self.0;
        if side == Side::Left { left } else { right }
    }
}
