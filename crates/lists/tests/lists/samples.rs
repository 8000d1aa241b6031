//! Players' real files, which are not part of the project.

use std::{env, fs, path::PathBuf};

use warmoot_lists::Category;

/// The folder is `WARMOOT_SAMPLE_LISTS`. Its `expected.tsv` gives each file's name, total, six categories and number
/// of units.
#[test]
#[ignore = "needs a folder of real lists"]
fn real_lists_come_to_what_their_builders_say() {
    let folder = PathBuf::from(env::var_os("WARMOOT_SAMPLE_LISTS").expect("WARMOOT_SAMPLE_LISTS names no folder"));
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<_> = expected.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert!(!rows.is_empty());
    for (file, figures) in &rows {
        let list = warmoot_lists::read(&fs::read(folder.join(file)).unwrap()).unwrap();
        let categories = Category::LIMITED.map(|category| list.spent_on(category).to_string()).join("\t");
        assert_eq!(&format!("{}\t{categories}\t{}", list.total(), list.units.len()), figures, "{file}");
        assert_eq!(list.doubts, [""; 0], "{file}");
    }
    eprintln!("{} lists match", rows.len());
}
