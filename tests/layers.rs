//! The window's imports run one way. docs/builders/architecture.md lists the layers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the top. Above them all is `gui/mod.rs`.
const LAYERS: [&str; 9] = [
    "screens", "games", "table", "widgets", "state", "audio", "graphics", "action", "kit",
];
/// The only crate of this project that the kit may name.
const KIT_CRATE: &str = "art";

/// A module's path from the crate's root, such as `["gui", "kit", "el"]`.
type Module = Vec<String>;
/// Each file's text.
type Sources = BTreeMap<Module, String>;

fn read(folder: &Path, module: Module, sources: &mut Sources) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = module.clone();
        module.extend((name != "mod").then(|| name.to_owned()));
        match path.is_dir() {
            true => read(&path, module, sources),
            false => _ = sources.insert(module, fs::read_to_string(&path).unwrap()),
        }
    }
}

/// Adds every `a::b` in `tokens` to `found`, with the module that it stands in. That covers `use`
/// trees, paths in code and paths inside macros. `prefix` is what stood before a tree's braces.
fn paths(tokens: TokenStream, here: &Module, prefix: &[String], found: &mut Vec<(Module, Module)>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let is_colon = |at| matches!(tokens.get(at), Some(TokenTree::Punct(it)) if it.as_char() == ':');
    let (mut path, mut at) = (prefix.to_vec(), 0);
    while let Some(token) = tokens.get(at) {
        match token {
            TokenTree::Ident(name) if is_colon(at + 1) && is_colon(at + 2) => {
                path.push(name.to_string());
                at += 3;
                continue;
            }
            TokenTree::Group(group) => match &tokens[..at] {
                [.., TokenTree::Ident(keyword), TokenTree::Ident(name)] if keyword == "mod" => {
                    let inner = [here.clone(), vec![name.to_string()]].concat();
                    paths(group.stream(), &inner, &[], found);
                }
                _ if group.delimiter() == Delimiter::Brace => {
                    paths(group.stream(), here, &path, found)
                }
                _ => paths(group.stream(), here, &[], found),
            },
            TokenTree::Punct(it) if it.as_char() == ',' => {}
            last if !path.is_empty() => {
                path.push(last.to_string());
                found.push((here.clone(), path));
            }
            _ => {}
        }
        (path, at) = (prefix.to_vec(), at + 1);
    }
}

/// The file that `path` leads into, or else just its first name, which may be a crate's.
fn resolve(here: &Module, path: &[String], sources: &Sources) -> Module {
    let ups = path.iter().take_while(|it| *it == "super").count();
    let mut whole = match &*path[0] {
        "crate" => path[1..].to_vec(),
        "self" => [here, &path[1..]].concat(),
        "super" => [&here[..here.len() - ups], &path[ups..]].concat(),
        _ if sources.contains_key(&[here, &path[..1]].concat()) => [here, path].concat(),
        _ => return path[..1].to_vec(),
    };
    while !sources.contains_key(&whole) && whole.len() > 1 {
        whole.pop();
    }
    match sources.contains_key(&whole) {
        true => whole,
        false => vec!["crate".to_owned(), whole.concat()],
    }
}

fn imports(sources: &Sources) -> BTreeMap<&Module, BTreeSet<Module>> {
    let of_file = |(file, text): (&'_ Module, &String)| {
        let mut found = Vec::new();
        paths(text.parse().unwrap(), file, &[], &mut found);
        let targets = found
            .iter()
            .map(|(here, path)| resolve(here, path, sources));
        targets.filter(|target| target != file).collect()
    };
    sources.iter().map(|it| (it.0, of_file(it))).collect()
}

/// What is wrong with `file` naming `target`, if anything.
fn fault(file: &Module, target: &Module, crates: &[String]) -> Option<&'static str> {
    let depth = |module: &Module| {
        let layer = module.get(1)?;
        Some((LAYERS.iter().position(|it| it == layer)).expect("each module is in a layer"))
    };
    let in_kit = file.get(1).is_some_and(|layer| layer == "kit");
    match (&file[..], &target[..]) {
        (_, [root, ..]) if root == "gui" && depth(target) < depth(file) => Some("a higher layer"),
        ([_, layer, game, ..], [_, same, other, ..])
            if layer == "games" && same == "games" && game != other =>
        {
            Some("another game")
        }
        (_, [name, ..]) if in_kit && name != KIT_CRATE && crates.contains(name) => Some("the app"),
        _ => None,
    }
}

fn faults(sources: &Sources, crates: &[String]) -> Vec<String> {
    let mut imports = imports(sources);
    let mut faults = Vec::new();
    for (file, targets) in &imports {
        for target in targets {
            let says = |it| format!("{} imports {it}: {}", file.join("::"), target.join("::"));
            faults.extend(fault(file, target, crates).map(says));
        }
    }
    // A file is in no circle if it imports none that are left, or none that are left import it.
    while let Some(&free) = imports.keys().find(|&&file| {
        imports[file].iter().all(|it| !imports.contains_key(it))
            || imports.values().all(|targets| !targets.contains(file))
    }) {
        imports.remove(free);
    }
    if !imports.is_empty() {
        let files: Vec<_> = imports.keys().map(|file| file.join("::")).collect();
        faults.push(format!("a circle: {}", files.join(", ")));
    }
    faults
}

/// The names under which this project's crates are imported, and the binary's own.
fn crates() -> Vec<String> {
    let manifest: toml::Table = include_str!("../Cargo.toml").parse().unwrap();
    let all = manifest["workspace"]["dependencies"].as_table().unwrap();
    let own = all.iter().filter(|(_, it)| it.get("path").is_some());
    let names = own.map(|(name, _)| name.replace('-', "_"));
    names.chain(["crate".to_owned()]).collect()
}

fn window() -> Sources {
    let mut sources = Sources::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/gui");
    read(&folder, vec!["gui".to_owned()], &mut sources);
    sources
}

#[test]
fn imports_run_down_the_layers_and_never_in_a_circle() {
    let faults = faults(&window(), &crates());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_wrong_import_is_found_however_it_is_spelt() {
    let (window, crates) = (window(), crates());
    for (file, code, expected) in [
        (
            "state::nav",
            "use crate::gui::widgets::El;",
            "a higher layer",
        ),
        (
            "state::nav",
            "use crate::gui::{kit, table::{self}};",
            "a higher layer",
        ),
        (
            "widgets::ui",
            "use super::super::screens::*;",
            "a higher layer",
        ),
        (
            "audio",
            "fn f() { m!(crate::gui::state::Nav); }",
            "a higher layer",
        ),
        (
            "action",
            "mod t { use super::super::run; }",
            "a higher layer",
        ),
        (
            "games::mahjong::hand",
            "use crate::gui::games::doudizhu::GAME;",
            "another game",
        ),
        ("kit::el", "struct S(Vec<rules::Card>);", "the app"),
        ("kit::el", "use crate::Failure;", "the app"),
        ("screens::page", "use super::lobby;", "a circle"),
    ] {
        let mut sources = window.clone();
        let module: Module = format!("gui::{file}")
            .split("::")
            .map(String::from)
            .collect();
        sources.get_mut(&module).unwrap().push_str(code);
        let faults = faults(&sources, &crates);
        assert!(
            faults.iter().any(|it| it.contains(expected)),
            "{code}: {faults:?}"
        );
    }
}
