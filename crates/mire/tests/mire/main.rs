mod bouts;
mod field;
mod properties;
mod rulings;
mod source;
