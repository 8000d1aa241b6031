//! The static site. All that a build runs is in a folder named by its hash, so two builds can never mix.

use std::{collections::BTreeMap, fs, num::NonZero, path::Path};

use anyhow::{Context, Result};
use zopfli::{Format, Options};

use crate::workshop::{Files, PAGE_AND_CORE, Workshop, root, served};

/// The hash's length, in hexadecimal digits.
const NAME_LENGTH: usize = 20;
/// Never kept for use offline: they say what is new.
const LIVE: [&str; 3] = ["index.html", "sw.js", "corner.json"];

type Contents = BTreeMap<String, Vec<u8>>;

#[derive(Clone)]
pub struct Site {
    /// At the top of the site.
    top: Contents,
    /// In the build's folder.
    pub build: Contents,
    /// Outranks every player's setting, so that a build for tests can reach no public relay.
    pub is_for_loopback: bool,
}

impl Site {
    pub fn compile(workshop: &Workshop) -> Result<Self> {
        let (mut build, mut top) = (workshop.page_of(&PAGE_AND_CORE)?, served("web/root")?);
        build.retain(|name, _| !["index.html", "desktop.js"].contains(&name.as_str()));
        top.extend(build.remove_entry("icon.svg"));
        top.insert("icon.png".into(), root().join("src-tauri/icons/icon.png"));
        build.extend(served("web/page")?);
        build.extend(served("web/worker")?);
        Ok(Self { top: read(top)?, build: read(build)?, is_for_loopback: false })
    }

    /// Covers every file but `corner.json`, which is the host's to change.
    pub fn hash(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        hasher.update(&[self.is_for_loopback.into()]);
        for (name, bytes) in self.top.iter().chain(&self.build).filter(|(name, _)| *name != "corner.json") {
            hasher.update(blake3::hash(name.as_bytes()).as_bytes()).update(blake3::hash(bytes).as_bytes());
        }
        format!("{:.NAME_LENGTH$}", hasher.finalize().to_hex())
    }

    /// Each file, by its path in the site.
    pub fn files(&self) -> Contents {
        let (hash, mut files) = (self.hash(), self.top.clone());
        files.extend(self.build.iter().map(|(name, bytes)| (format!("{hash}/{name}"), bytes.clone())));
        let kept: Vec<_> = files.keys().map(String::as_str).filter(|name| !LIVE.contains(name)).collect();
        let (kept, reach) = (kept.join(" "), if self.is_for_loopback { "loopback" } else { "" });
        for (_, bytes) in files.iter_mut().filter(|(name, _)| LIVE.contains(&name.as_str())) {
            let text = String::from_utf8_lossy(bytes);
            *bytes = text.replace("{{build}}", &hash).replace("{{files}}", &kept).replace("{{reach}}", reach).into();
        }
        files
    }

    /// Replaces the folder.
    pub fn write(&self, folder: &Path) -> Result<()> {
        _ = fs::remove_dir_all(folder);
        for (name, bytes) in self.files() {
            let file = folder.join(name);
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(&file, bytes).with_context(|| format!("writing {}", file.display()))?;
        }
        Ok(())
    }

    /// Adds a `.gz` beside each file of the build, for hosts that look for one. Gives a first visit's bytes.
    pub fn compress(&self, folder: &Path) -> Result<usize> {
        // Further rounds take long, and save little.
        let (mut total, options) =
            (0, Options { iteration_count: NonZero::<u64>::MIN.saturating_add(2), ..Options::default() });
        for (name, bytes) in self.files() {
            let mut packed = Vec::new();
            zopfli::compress(options, Format::Gzip, bytes.as_slice(), &mut packed)?;
            if name.contains('/') {
                fs::write(folder.join(format!("{name}.gz")), &packed)?;
            }
            total += if name.contains('/') { packed.len() } else { bytes.len() };
        }
        Ok(total)
    }
}

fn read(files: Files) -> Result<Contents> {
    files.into_iter().map(|(name, file)| Ok((name, fs::read(file)?))).collect()
}
