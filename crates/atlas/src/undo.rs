//! A value with its past and its undone future.

/// Steps that can be undone.
const DEPTH: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Undo<T> {
    /// Change it freely, and [`keep`](Self::keep) it at the end of each step.
    pub now: T,
    kept: T,
    past: Vec<T>,
    future: Vec<T>,
}

impl<T: Clone + PartialEq> Undo<T> {
    pub fn new(now: T) -> Self {
        Self { kept: now.clone(), now, past: Vec::new(), future: Vec::new() }
    }

    /// Ends a step. One that changed nothing does not count.
    pub fn keep(&mut self) {
        if self.now != self.kept {
            self.past.push(std::mem::replace(&mut self.kept, self.now.clone()));
            self.past.drain(..self.past.len().saturating_sub(DEPTH));
            self.future.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.now != self.kept
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty() && self.now == self.kept
    }

    pub fn undo(&mut self) {
        self.keep();
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.kept, earlier.clone()));
            self.now = earlier;
        }
    }

    pub fn redo(&mut self) {
        self.keep();
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.kept, later.clone()));
            self.now = later;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_undone_whole_and_a_new_one_ends_the_redoing() {
        let mut it = Undo::new(0);
        it.keep();
        assert!(!it.can_undo());
        it.now += 1;
        it.now += 1;
        it.keep();
        it.now = 5;
        it.undo();
        assert_eq!(it.now, 2);
        it.undo();
        assert_eq!((it.now, it.can_undo()), (0, false));
        it.redo();
        assert_eq!((it.now, it.can_redo()), (2, true));
        it.now = 9;
        it.redo();
        assert_eq!((it.now, it.can_redo()), (9, false));
    }

    #[test]
    fn only_the_oldest_steps_are_forgotten() {
        let mut it = Undo::new(0);
        for step in 1..=DEPTH + 5 {
            it.now = step;
            it.keep();
        }
        (0..2 * DEPTH).for_each(|_| it.undo());
        assert_eq!(it.now, 5);
    }
}
