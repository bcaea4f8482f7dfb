//! In no crate do modules import each other in a circle.
//!
//! The modules that share a parent are compared, each together with all that lies below it. A name
//! counts for the module that defines it, wherever it is re-exported. A module may use what its
//! parent defines, as that is how a type's methods are spread over files. Tests are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// The names from the crate's root to a module or an item.
type Name = Vec<String>;

#[derive(Default)]
struct Module {
    /// The path behind each name that a `use` brings in.
    imports: BTreeMap<String, Name>,
    /// Every path that the module uses itself, which leaves out what it only re-exports.
    paths: Vec<Name>,
}

impl Module {
    fn import(&mut self, tree: &UseTree, mut path: Name, is_used: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_used);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.import(it, path.clone(), is_used));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(it) => (it.ident.to_string(), None),
            UseTree::Rename(it) => (it.ident.to_string(), Some(it.rename.to_string())),
        };
        path.extend((last != "self").then_some(last));
        self.paths.extend(is_used.then(|| path.clone()));
        self.imports.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&item.tree, Name::new(), matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

#[derive(Default)]
struct Crate(BTreeMap<Name, Module>);

impl Crate {
    fn add(&mut self, name: Name, items: &[Item], folder: &Path) {
        let mut module = Module::default();
        for item in items {
            match item {
                Item::Mod(child) if child.attrs.iter().any(is_for_tests) => {}
                Item::Mod(child) => {
                    let folder = folder.join(child.ident.to_string());
                    let name = [&name[..], &[child.ident.to_string()]].concat();
                    match &child.content {
                        Some((_, items)) => self.add(name, items, &folder),
                        None => {
                            let files = [folder.with_extension("rs"), folder.join("mod.rs")];
                            let file = files.iter().find(|file| file.exists()).unwrap_or(&files[0]);
                            self.add(name, &parse(file), &folder);
                        }
                    }
                }
                _ => module.visit_item(item),
            }
        }
        self.0.insert(name, module);
    }

    /// The module that defines what `path` means in `from`. Another crate's names stay in `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Name {
        let Some((first, rest)) = path.split_first() else { return from.into() };
        let child = [from, std::slice::from_ref(first)].concat();
        let import = self.0[from].imports.get(first).filter(|import| import[0] != *first);
        match (first.as_str(), import) {
            ("crate", _) => self.resolve(&[], rest),
            ("super", _) => self.resolve(&from[..from.len() - 1], rest),
            ("self", _) => self.resolve(from, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(import)) => self.resolve(from, &[import, rest].concat()),
            _ => from.into(),
        }
    }

    /// Each import that is part of a circle, as `a -> b (a::c uses b::d)`.
    fn circles(&self) -> Vec<String> {
        let mut edges = BTreeMap::<(Name, Name), BTreeSet<String>>::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().map(|path| self.resolve(from, path)) {
                if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                    let uses = edges.entry((from[..=fork].into(), to[..=fork].into())).or_default();
                    uses.insert(format!("{} uses {}", from.join("::"), to.join("::")));
                }
            }
        }
        let reaches = |start: &Name, goal: &Name| {
            let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
            while let Some(next) = waiting.pop() {
                let onward = edges.keys().filter(|(from, _)| from == next).map(|(_, to)| to);
                waiting.extend(onward.filter(|&to| seen.insert(to)));
            }
            seen.contains(goal)
        };
        let circular = edges.iter().filter(|((from, to), _)| reaches(to, from));
        let lines = circular.map(|((from, to), uses)| {
            let uses = Vec::from_iter(uses.iter().take(3).cloned()).join(", ");
            format!("{} -> {} ({uses})", from.join("::"), to.join("::"))
        });
        lines.collect()
    }
}

fn is_for_tests(attribute: &Attribute) -> bool {
    attribute.path().is_ident("cfg")
        && attribute.parse_args::<syn::Ident>().is_ok_and(|it| it == "test")
}

fn parse(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|why| panic!("{}: {why}", file.display()));
    syn::parse_file(&text).unwrap_or_else(|why| panic!("{}: {why}", file.display())).items
}

fn circles(items: &[Item], folder: &Path) -> Vec<String> {
    let mut modules = Crate::default();
    modules.add(Name::new(), items, folder);
    modules.circles()
}

#[test]
fn no_crate_has_a_circle_of_imports() {
    let patterns = ["../src", "../*/src", "../*/*/src"].map(|it| format!("{it}/[lm]*.rs"));
    let files = patterns.iter().flat_map(|pattern| glob::glob(pattern).unwrap().flatten());
    let is_root = |file: &PathBuf| file.ends_with("lib.rs") || file.ends_with("main.rs");
    let roots = Vec::from_iter(files.filter(is_root));
    assert!(roots.iter().any(|root| root.ends_with("crates/rules/src/lib.rs")), "{roots:?}");
    let found = Vec::from_iter(roots.iter().flat_map(|root| {
        let lines = circles(&parse(root), root.parent().unwrap());
        lines.into_iter().map(move |line| format!("{}: {line}", root.display()))
    }));
    assert!(found.is_empty(), "these imports form circles:\n{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_through_re_exports_and_submodules() {
    let source = |last: &str| {
        let text = format!(
            "pub use a::A;
             mod a {{ pub struct A; mod inner {{ use crate::b::{{self, B}}; }} }}
             mod b {{ pub struct B(super::c::C); }}
             mod c {{ pub struct C; {last} }}"
        );
        circles(&syn::parse_file(&text).unwrap().items, Path::new(""))
    };
    let expected = ["a -> b (a::inner uses b)", "b -> c (b uses c)", "c -> a (c uses a)"];
    assert_eq!(source("use crate::A;"), expected);
    assert_eq!(source("#[cfg(test)] mod tests { use crate::A; }"), [""; 0]);
}
