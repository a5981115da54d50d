//! Putting a document's changes into a file's text, and leaving the rest as it is.

use toml::Value;

use super::outline::{Key, Outline, Path, Place, VERSION, path_of, value_at};
use super::read::read;
use super::text::Text;
use super::{Cause, Document};

pub fn with_changes<D: Document>(text: String, base: &D, mine: &D) -> Result<String, Cause> {
    let version = read::<D>(&text)?.version;
    let as_value = |document| Value::try_from(document).map_err(|e| Cause::Other(e.to_string()));
    let (base, mine, outline) = (as_value(base)?, as_value(mine)?, Outline::of::<D>());
    let mut changed = changes(&outline, Path::new(), Some(&base), Some(&mine));
    let mut text = Text::new(text, &outline);
    if version < D::VERSION {
        text.set(&path_of(VERSION), Some(&D::VERSION.into()));
    }
    for path in &changed {
        match (value_at(&base, path), value_at(&mine, path)) {
            (Some(Value::Array(old)), Some(Value::Array(new)))
                if outline.place(path) == Place::List =>
            {
                change_list::<D>(&mut text, path, old, new)?;
            }
            (_, value) => text.set(path, value),
        }
    }
    // What the player has just chosen must be read back, so whatever it clashes with gives way.
    while let Some(other) = in_the_way::<D>(&text, &changed) {
        text.set(&other, value_at(&mine, &other));
        changed.push(other);
    }
    Ok(text.into_string())
}

/// The settings and lists that differ.
fn changes(outline: &Outline, path: Path, old: Option<&Value>, new: Option<&Value>) -> Vec<Path> {
    match (old, new) {
        _ if old == new => Vec::new(),
        (Some(Value::Table(old)), Some(Value::Table(new)))
            if outline.place(&path) == Place::Section =>
        {
            let names = new.keys().chain(old.keys().filter(|name| !new.contains_key(*name)));
            let within = |name: &String| {
                let path = [&path[..], &[Key::named(name)]].concat();
                changes(outline, path, old.get(name), new.get(name))
            };
            names.flat_map(within).collect()
        }
        _ => vec![path],
    }
}

fn in_the_way<D: Document>(text: &Text, changed: &[Path]) -> Option<Path> {
    let clashed = read::<D>(text.as_str()).ok()?.clashed.into_iter();
    let others = clashed.filter(|(path, _)| changed.contains(path)).flat_map(|(_, others)| others);
    others.map(|key| path_of(&key)).find(|other| !changed.contains(other))
}

/// Removes and adds items. One that has changed keeps its place.
fn change_list<D: Document>(
    text: &mut Text,
    list: &Path,
    old: &[Value],
    new: &[Value],
) -> Result<(), Cause> {
    let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[same..], &new[same..]);
    let find = |text: &Text, item: &Value| -> Result<Option<Path>, Cause> {
        let mut taken = read::<D>(text.as_str())?.taken.into_iter();
        Ok(taken.rfind(|it| it.path.starts_with(list) && it.value == *item).map(|it| it.path))
    };
    for (n, item) in old.iter().enumerate().filter(|(_, item)| !new.contains(item)) {
        if let Some(path) = find(text, item)? {
            text.set(&path, new.get(n).filter(|successor| !old.contains(successor)));
        }
    }
    for item in new.iter().filter(|item| !old.contains(item)) {
        if find(text, item)?.is_none() {
            text.append(list, item);
        }
    }
    Ok(())
}
