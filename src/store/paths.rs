use std::{
    env,
    path::{self, Path, PathBuf},
};

use directories::ProjectDirs;

use crate::locale::{Message, msg};

#[derive(Clone, Debug)]
pub struct Paths {
    config: PathBuf,
    data: PathBuf,
    runtime: Option<PathBuf>,
}

impl Paths {
    pub fn find() -> Result<Self, Message> {
        if let Some(home) = env::var_os("PUFFERPET_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::all_in(path::absolute(&home).unwrap_or_else(|_| home.into())));
        }
        let usual = ProjectDirs::from("", "", "PufferPet").ok_or_else(|| msg!("no-home-folder"))?;
        let runtime = usual.runtime_dir().map(PathBuf::from);
        Ok(Self { config: usual.config_dir().into(), data: usual.data_dir().into(), runtime })
    }

    pub fn all_in(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder, runtime: None }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn data(&self) -> &Path {
        &self.data
    }

    pub fn save(&self) -> PathBuf {
        self.data.join("save.json")
    }

    pub fn adventure(&self) -> PathBuf {
        self.data.join("adventure.json")
    }

    pub fn crash_log(&self) -> PathBuf {
        self.data.join("crash.log")
    }

    pub fn gifts(&self) -> PathBuf {
        self.data.join("gifts")
    }

    pub fn backups(&self) -> PathBuf {
        self.data.join("backups")
    }

    pub fn themes(&self) -> PathBuf {
        self.data.join("themes")
    }

    pub fn packs(&self) -> PathBuf {
        self.data.join("pets")
    }

    pub fn rooms(&self) -> PathBuf {
        self.data.join("rooms")
    }

    /// Beside the save, where a cron job finds it too; or else, for a read-only or full disk, in the runtime folder.
    pub fn instance_folders(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.data].into_iter().chain(&self.runtime)
    }
}
