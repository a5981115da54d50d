//! The modules of `src`, and those of `src/app`, import each other in no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module imports only from the layers before its own.
const LAYERS: [&str; 8] = [
    "rules disk",
    "record engine picture",
    "play coach store",
    "gomocup practice study",
    "text",
    "net",
    "cli",
    "app",
];

type Imports = BTreeMap<String, BTreeSet<String>>;

/// Every path in some source that starts from `crate` or `super`, with its braces expanded.
fn paths(source: &str) -> Vec<Vec<String>> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String =
        code.lines().map(|line| line.split("//").next().unwrap().to_owned() + " ").collect();
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut found = Vec::new();
    for (start, _) in starts.filter(|(start, _)| !code[..*start].ends_with("::")) {
        // The path so far, and its length at each open brace.
        let (mut path, mut braces) = (String::new(), Vec::new());
        for c in code[start..].chars().chain([';']) {
            match c {
                '{' if path.ends_with("::") => braces.push(path.len()),
                _ if c.is_alphanumeric() || c == '_' || c == ':' => path.push(c),
                _ => {
                    found.push(path.split("::").map(String::from).collect());
                    braces.truncate(braces.len().saturating_sub(usize::from(c == '}')));
                    let Some(&length) = braces.last() else { break };
                    path.truncate(length);
                }
            }
        }
    }
    found
}

/// The source of each module under a folder, by its path from the crate's root.
fn modules(folder: &Path, path: &[String]) -> Vec<(Vec<String>, String)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries
        .flat_map(|file| {
            let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
            let own: Vec<_> = path.iter().cloned().chain((name != "mod").then_some(name)).collect();
            if file.is_dir() {
                modules(&file, &own)
            } else {
                vec![(own, fs::read_to_string(file).unwrap())]
            }
        })
        .collect()
}

/// What each child of a module imports of the others. Whatever else it takes from the parent
/// counts as an import of the parent, `mod`, which imports them all.
fn imports(parent: &[&str]) -> Imports {
    let all = modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    let child = |path: &[String]| {
        let is_inside = path.len() > parent.len() && path[..parent.len()] == *parent;
        is_inside.then(|| path[parent.len()].clone()).filter(|name| !name.is_empty())
    };
    let children: BTreeSet<String> = all.iter().filter_map(|(path, _)| child(path)).collect();
    let mut imports = Imports::from([("mod".into(), children.clone())]);
    for (module, source) in &all {
        let Some(own) = child(module) else { continue };
        for path in paths(source) {
            let ups = path.iter().take_while(|name| *name == "super").count();
            let base = if ups == 0 { &[] } else { &module[..module.len() - ups] };
            let used = child(&[base, &path[ups.max(1)..]].concat()).filter(|used| *used != own);
            let used = used.map(|used| if children.contains(&used) { used } else { "mod".into() });
            imports.entry(own.clone()).or_default().extend(used);
        }
    }
    imports
}

/// The modules that are on a circle, or lead to one.
fn in_circles(mut imports: Imports) -> Imports {
    loop {
        let names: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|_, used| !used.is_disjoint(&names));
        if imports.len() == names.len() {
            return imports;
        }
    }
}

#[test]
fn the_crate_keeps_to_its_layers() {
    let layer = |name: &str| LAYERS.iter().position(|names| names.split(' ').any(|n| n == name));
    let imports = imports(&[]);
    assert!(imports["play"].contains("rules") && imports["app"].contains("play"));
    let outside = ["mod", "lib", "main", "bin"];
    for (module, used) in imports.iter().filter(|(name, _)| !outside.contains(&name.as_str())) {
        for used in used {
            let is_lower = layer(used).zip(layer(module)).is_some_and(|(used, own)| used < own);
            assert!(is_lower, "{module} imports {used}");
        }
    }
}

#[test]
fn the_windows_modules_form_no_circle() {
    let mut imports = imports(&["app"]);
    assert!(imports["input"].contains("turn") && imports["turn"].contains("board"));
    assert_eq!(in_circles(imports.clone()), Imports::new());
    imports.get_mut("turn").unwrap().insert("input".into());
    assert!(in_circles(imports).contains_key("turn"), "a circle would be seen");
}

#[test]
fn only_the_window_knows_bevy() {
    for (module, source) in modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]) {
        assert!(module[0] == "app" || !source.contains("bevy"), "{module:?}");
    }
}
