//! The small numbers that name things.

/// A place in the roster, counted from zero.
pub type Seat = u8;

/// A version of the app: major, minor and patch.
pub type Release = [u16; 3];

/// In a [`crate::Step::Reseat`], the seat that the motion adds. In a [`crate::Remark`], a guest's.
pub const NO_SEAT: Seat = Seat::MAX;
