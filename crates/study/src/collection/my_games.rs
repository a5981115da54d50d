//! Keeps the collection's copy of My games up to date.

use std::collections::BTreeMap;
use std::path::Path;

use wuzi_record::Reader;
use wuzi_store::{Stamp, list_games};

use super::read_games::skip_reason;
use super::writer::Writer;
use super::{Collection, CollectionError, Result};

/// The differences between My games and the collection's copy of it.
struct Changes {
    /// The files that are new or have changed, by their names.
    new_files: BTreeMap<String, Stamp>,
    /// The imports whose files have changed or gone.
    stale_imports: Vec<i64>,
}

impl Collection {
    /// Takes in the changes to My games. While another Wuzi is importing, they wait for the next time.
    pub fn sync_my_games(&mut self) -> Result<()> {
        let Changes { new_files, stale_imports } = self.changes_to_my_games()?;
        if new_files.is_empty() && stale_imports.is_empty() {
            return Ok(());
        }
        let mut writer = match Writer::begin(&mut self.db) {
            Err(CollectionError::Busy) => return Ok(()),
            writer => writer?,
        };
        for import in stale_imports {
            writer.remove(import)?;
        }
        writer.delete_released(|_| true)?;
        for (name, stamp) in new_files {
            let import = writer.import_id(&name, Some(stamp))?;
            let mut file = writer.begin_file(import, &name, true)?;
            // My games itself says why a file does not open.
            let Ok(loaded) = Reader::default().read_file(&self.my_games.join(name)) else {
                continue;
            };
            for game in loaded.games.iter().filter(|game| skip_reason(game).is_none()) {
                writer.add(&mut file, game)?;
            }
        }
        writer.commit()
    }

    fn changes_to_my_games(&self) -> Result<Changes> {
        let stamped =
            |path: &Path| Some((path.file_name()?.to_str()?.to_owned(), Stamp::of(path)?));
        let mut new_files: BTreeMap<String, Stamp> =
            list_games(&self.my_games).iter().filter_map(|path| stamped(path)).collect();
        let mut stale_imports = Vec::new();
        let mut known =
            self.db.prepare("SELECT id, path, stamp FROM imports WHERE stamp NOT NULL")?;
        for row in known.query_map([], |row| <(i64, String, i64)>::try_from(row))? {
            let (id, name, stamp) = row?;
            if new_files.get(&name) == Some(&Stamp(stamp)) {
                new_files.remove(&name);
            } else {
                stale_imports.push(id);
            }
        }
        Ok(Changes { new_files, stale_imports })
    }
}
