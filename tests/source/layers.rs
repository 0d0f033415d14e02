//! No modules import each other in a circle, and only the list of games names a game.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{UseTree, visit::Visit};

type ModulePath = Vec<String>;

/// Collects the paths that a file mentions outside its tests.
#[derive(Default)]
struct Mentions(Vec<ModulePath>);

impl Mentions {
    fn add(&mut self, mut path: ModulePath, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                self.add(path, &step.tree);
            }
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add(path.clone(), tree)),
            UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
                path.push(ident.to_string());
                self.0.push(path);
            }
            UseTree::Glob(_) => self.0.push(path),
        }
    }
}

impl Visit<'_> for Mentions {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    /// Only tests are written as modules within a file.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// Holds the paths that each module of one crate mentions.
#[derive(Default)]
struct Modules(BTreeMap<ModulePath, Vec<ModulePath>>);

impl Modules {
    fn of(source_folder: &Path) -> Self {
        let mut modules = Self::default();
        modules.read_folder(source_folder, &[]);
        modules
    }

    fn read_folder(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let own = [parent, &[name.to_owned()]].concat();
            if name.ends_with("tests") || name == "testing" {
                continue;
            } else if path.is_dir() {
                self.read_folder(&path, &own);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                let module = if ["mod", "lib", "main"].contains(&name) { parent.to_vec() } else { own };
                self.add(module, &fs::read_to_string(&path).unwrap());
            }
        }
    }

    fn add(&mut self, module: ModulePath, source: &str) {
        let mut mentions = Mentions::default();
        mentions.visit_file(&syn::parse_file(source).unwrap());
        self.0.entry(module).or_default().extend(mentions.0);
    }

    /// Finds the module that defines what `path` names in `from`, through any re-exports.
    fn resolve(&self, from: &[String], path: &[String]) -> ModulePath {
        let mut module = from.to_vec();
        for (index, step) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(step)].concat();
            match step.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 || module == from => break,
                _ => {
                    let export = self.0[&module].iter().find(|mentioned| mentioned.last() == Some(step));
                    return export.map_or(module.clone(), |export| self.resolve(&module, export));
                }
            }
        }
        module
    }

    /// Lists the modules that depend on themselves through their siblings. A folder counts as all that is in it.
    fn in_circles(&self) -> Vec<String> {
        let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (module, paths) in &self.0 {
            for target in paths.iter().map(|path| self.resolve(module, path)) {
                if let Some(fork) = module.iter().zip(&target).position(|(ours, theirs)| ours != theirs) {
                    imports.entry(module[..=fork].join("::")).or_default().insert(target[..=fork].join("::"));
                }
            }
        }
        let reaches_itself = |start: &&String| {
            let mut seen = BTreeSet::new();
            let mut to_visit = vec![*start];
            while let Some(module) = to_visit.pop() {
                to_visit.extend(imports.get(module).into_iter().flatten().filter(|&next| seen.insert(next)));
            }
            seen.contains(start)
        };
        imports.keys().filter(reaches_itself).cloned().collect()
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_circle_is_found_even_through_a_re_export() {
    let mut modules = Modules::default();
    modules.add(Vec::new(), "pub use self::a::A;");
    modules.add(vec!["a".into()], "use crate::{b::B, c};");
    modules.add(vec!["b".into()], "fn b() { super::A::new(); }");
    modules.add(vec!["c".into()], "mod tests { use crate::a::A; }");
    assert_eq!(modules.in_circles(), ["a", "b"]);
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let crates = fs::read_dir(root().join("crates")).unwrap().map(|entry| entry.unwrap().path());
    for folder in crates.chain([root().to_owned()]) {
        assert_eq!(Modules::of(&folder.join("src")).in_circles(), [""; 0], "in {}", folder.display());
    }
}

#[test]
fn the_host_names_a_game_in_its_list_of_games_and_nowhere_else() {
    let crates = fs::read_dir(root().join("crates")).unwrap().map(|entry| entry.unwrap().file_name());
    let mut games: Vec<String> = crates.map(|name| name.to_str().unwrap().replace('-', "_")).collect();
    games.retain(|name| !["base", "kit", "desktop"].contains(&name.as_str()));
    let names_a_game = |path: &ModulePath| games.contains(&path[0]);
    let Modules(mut modules) = Modules::of(&root().join("src"));
    modules.retain(|_, paths| paths.iter().any(names_a_game));
    assert_eq!(modules.into_keys().collect::<Vec<_>>(), [["games"]]);
}
