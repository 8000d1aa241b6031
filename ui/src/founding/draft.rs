//! The map while it is being edited.

use std::rc::Rc;

use warmoot_atlas::{Brush, Undo};
use warmoot_rules::{Hex, Map};
use yew::prelude::*;

use crate::map::Stroke;

pub enum Edit {
    Stroke(Brush, Stroke),
    /// A hex's name and lore. All the typing on one hex is undone as one.
    Inscribe(Hex, String, String),
    Resize(u8, u8),
    Replace(Map),
    Undo,
    Redo,
}

#[derive(Clone, Default)]
pub struct Draft {
    // Shared, so that the reducer's copy of the history is cheap.
    maps: Undo<Rc<Map>>,
    inscribing: Option<Hex>,
    /// Counts every change, so that nobody need compare two maps.
    pub changes: u32,
    /// Counts the changes that are worth saving: not those in the middle of a stroke.
    pub saves: u32,
    /// Why the last stroke could not begin.
    pub refusal: Option<(Brush, String)>,
}

impl Draft {
    pub fn new(map: Map) -> Self {
        Self { maps: Undo::new(Rc::new(map)), ..Self::default() }
    }

    pub fn map(&self) -> &Map {
        &self.maps.now
    }

    pub fn can_undo(&self) -> bool {
        self.maps.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.maps.can_redo()
    }
}

impl Reducible for Draft {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let mut draft = Rc::unwrap_or_clone(self);
        let inscribing = if let Edit::Inscribe(hex, ..) = edit { Some(hex) } else { None };
        if std::mem::replace(&mut draft.inscribing, inscribing) != inscribing {
            draft.maps.keep();
        }
        let (before, unfinished) = (draft.maps.now.clone(), matches!(edit, Edit::Stroke(_, it) if it != Stroke::End));
        let map = Rc::make_mut(&mut draft.maps.now);
        match edit {
            Edit::Stroke(brush, Stroke::Begin(hex)) => {
                draft.refusal = brush.press(map, hex).err().map(|it| (brush, it))
            }
            Edit::Stroke(brush, Stroke::Extend(from, to)) => brush.drag(map, from, to),
            Edit::Stroke(_, Stroke::End) => {}
            Edit::Inscribe(hex, name, lore) => {
                _ = map.tiles.entry(hex).and_modify(|it| (it.name, it.lore) = (name, lore))
            }
            Edit::Resize(columns, rows) => warmoot_atlas::resize(map, columns, rows),
            Edit::Replace(new) => *map = new,
            Edit::Undo => draft.maps.undo(),
            Edit::Redo => draft.maps.redo(),
        }
        if !unfinished && inscribing.is_none() {
            draft.maps.keep();
        }
        draft.changes += u32::from(draft.maps.now != before);
        draft.saves += u32::from(!unfinished);
        draft.into()
    }
}
