//! Compiling to WebAssembly, and gathering the page's files.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::packing::pack;

const WASM: &str = "wasm32-unknown-unknown";
const RELEASE: &str = "page-release";

/// Where each file is, by the path at which it is served.
pub type Files = BTreeMap<String, PathBuf>;

/// A WebAssembly module: the flag that has Cargo build it, and where Cargo leaves it.
pub(crate) struct Module {
    flag: &'static str,
    output: &'static str,
}

const PAGE: Module = Module { flag: "--example=page", output: "examples/page" };
pub(crate) const PAGE_AND_CORE: Module = Module { flag: "--lib", output: "warmoot_web" };

pub struct Workshop {
    /// A target folder of its own, since the Cargo that runs a build script has locked the usual one.
    target: PathBuf,
    profile: &'static str,
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

impl Workshop {
    /// `built` is such as `target/debug`. Builds, tests and lints of one profile all share what is made there.
    pub fn new(built: &Path, is_release: bool) -> Self {
        Self { target: built.join("page"), profile: if is_release { RELEASE } else { "page-dev" } }
    }

    /// The page of the desktop app.
    pub fn page(&self) -> Result<Files> {
        self.page_of(&PAGE)
    }

    pub(crate) fn page_of(&self, module: &Module) -> Result<Files> {
        let mut files = self.compile(module)?;
        let sheets = served("ui/styles")?.values().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
        let (sheet, text) = (self.target.join("style.css"), sheets.join("\n"));
        if fs::read_to_string(&sheet).ok().as_ref() != Some(&text) {
            fs::write(&sheet, text)?;
        }
        files.insert("style.css".into(), sheet);
        files.extend(served("ui/static")?);
        files.insert("Alegreya-Cinzel-OFL.txt".into(), root().join("crates/atlas/fonts/OFL.txt"));
        Ok(files)
    }

    /// Gives `app.js` and `app_bg.wasm`.
    fn compile(&self, Module { flag, output }: &Module) -> Result<Files> {
        let mut cargo = Command::new(env::var_os("CARGO").context("this is run by Cargo")?);
        // Naming both packages gives their dependencies the same features, so that each is compiled once.
        cargo.args(["build", "--package=warmoot-ui", "--package=warmoot-web", "--features=warmoot-ui/module", flag]);
        cargo.args(["--target", WASM, "--profile", self.profile, "--target-dir"]);
        cargo.arg(&self.target).current_dir(root()).env("CARGO_BUILD_BUILD_DIR", &self.target);
        // These describe whatever runs us, and would have Cargo build everything again.
        let is_ours = |name: &str| {
            ["CARGO_PKG_", "CARGO_MANIFEST_", "CARGO_ENCODED_", "RUSTFLAGS", "RUSTC_WORKSPACE_", "OUT_DIR"]
                .iter()
                .any(|start| name.starts_with(start))
        };
        for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_ours)) {
            cargo.env_remove(name);
        }
        ensure!(cargo.status()?.success(), "the page did not compile (it needs `rustup target add {WASM}`)");

        let wasm = self.target.join(WASM).join(self.profile).join(output).with_extension("wasm");
        let bound = self.target.join(self.profile).join("bound").join(output);
        let [glue, code] = ["app.js", "app_bg.wasm"];
        let modified = |file: &Path| fs::metadata(file).and_then(|about| about.modified()).ok();
        if modified(&bound.join(glue)) <= modified(&wasm) {
            let is_release = self.profile == RELEASE;
            let mut bindgen = Bindgen::new();
            bindgen.input_path(wasm).out_name("app").web(true)?.demangle(false).remove_name_section(!is_release);
            bindgen.generate(&bound)?;
            if is_release {
                fs::write(bound.join(code), pack(&fs::read(bound.join(code))?)?)?;
            }
        }
        Ok([glue, code].map(|file| (file.into(), bound.join(file))).into())
    }
}

/// The files in one of the project's folders, but for those that only the type checker reads.
pub fn served(folder: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(root().join(folder)).with_context(|| format!("reading {folder}"))? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if !name.ends_with(".d.ts") && name != "tsconfig.json" {
            files.insert(name, entry.path());
        }
    }
    Ok(files)
}
