//! What each file of the program defines and uses, tests left out.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, Pat, UseTree};

/// The parts of a module's or an item's path.
pub type Path = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub defines: BTreeSet<String>,
    /// Every path that it imports or spells out, as written.
    pub uses: Vec<Path>,
    /// The types that it adds methods to.
    pub implements: BTreeSet<String>,
    /// The enums that it matches on with a catch-all arm.
    pub loosely_matched: BTreeSet<String>,
    /// What it takes from its own files and other crates, and so may pass on.
    imports: Vec<Path>,
    children: Vec<String>,
}

pub struct Source {
    pub modules: BTreeMap<Path, Module>,
}

impl Source {
    pub fn of_the_game() -> &'static Source {
        static SOURCE: OnceLock<Source> = OnceLock::new();
        SOURCE.get_or_init(|| {
            Source::read(&|path| {
                let stem = format!("{}/src/{}", env!("CARGO_MANIFEST_DIR"), path.join("/"));
                let read = |ending| std::fs::read_to_string(format!("{stem}{ending}")).ok();
                [".rs", "/mod.rs", "lib.rs"].into_iter().find_map(read).expect(&stem)
            })
        })
    }

    pub fn read(text_of: &dyn Fn(&Path) -> String) -> Source {
        let (mut modules, mut next) = (BTreeMap::new(), vec![Path::new()]);
        while let Some(path) = next.pop() {
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&text_of(&path)).unwrap());
            next.extend(module.children.iter().map(|child| joined(&path, child)));
            modules.insert(path, module);
        }
        Source { modules }
    }

    /// The file that defines what a path names in the file `from`; none if another crate does.
    pub fn resolve(&self, from: &Path, used: &[String]) -> Option<Path> {
        let (first, rest) = used.split_first()?;
        match first.as_str() {
            "crate" => Some(self.descend(Path::new(), rest)),
            "super" => Some(self.descend(from[..from.len() - 1].to_vec(), rest)),
            _ => self.modules[from]
                .children
                .contains(first)
                .then(|| self.descend(from.clone(), used)),
        }
    }

    fn descend(&self, at: Path, rest: &[String]) -> Path {
        let (module, Some(name)) = (&self.modules[&at], rest.first()) else { return at };
        if name == "super" {
            return self.resolve(&at, rest).unwrap();
        }
        if module.children.contains(name) && rest.len() > 1 {
            return self.descend(joined(&at, name), &rest[1..]);
        }
        self.home_of(&at, name).unwrap_or(at)
    }

    /// Follows a name through the imports that pass it on.
    fn home_of(&self, at: &Path, name: &String) -> Option<Path> {
        let module = &self.modules[at];
        if module.children.contains(name) {
            return Some(joined(at, name));
        }
        if let Some(import) = module.imports.iter().find(|import| import.last() == Some(name)) {
            return self.resolve(at, import);
        }
        if module.defines.contains(name) {
            return Some(at.clone());
        }
        let mut globs =
            module.imports.iter().filter(|import| import.last().is_some_and(|end| end == "*"));
        globs.find_map(|glob| {
            let child = self.resolve(at, glob)?;
            self.home_of(&child, name)
        })
    }
}

fn joined(path: &[String], name: impl ToString) -> Path {
    [path, &[name.to_string()]].concat()
}

fn flatten(prefix: &[String], tree: &UseTree) -> Vec<Path> {
    match tree {
        UseTree::Path(path) => flatten(&joined(prefix, &path.ident), &path.tree),
        UseTree::Name(name) => vec![joined(prefix, &name.ident)],
        UseTree::Rename(name) => vec![joined(prefix, &name.ident)],
        UseTree::Glob(_) => vec![joined(prefix, "*")],
        UseTree::Group(group) => {
            group.items.iter().flat_map(|tree| flatten(prefix, tree)).collect()
        }
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let cfg_test = |attribute: &Attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<syn::Ident>().is_ok_and(|word| word == "test")
    };
    attributes.iter().any(|attribute| attribute.path().is_ident("test") || cfg_test(attribute))
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Impl(item) => (&item.attrs, None),
            Item::Mod(item) => (&item.attrs, None),
            Item::Use(item) => (&item.attrs, None),
            _ => return,
        };
        if !is_for_tests(attributes) {
            self.defines.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    /// The game's macros, such as `named!`, declare the names that stand outside their brackets.
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        self.defines.extend(item.mac.tokens.clone().into_iter().map(|token| token.to_string()));
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if item.content.is_none() {
            self.children.push(item.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let paths = flatten(&[], &item.tree);
        self.uses.extend(paths.clone());
        self.imports
            .extend(paths.into_iter().filter(|path| path[0] != "crate" && path[0] != "super"));
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if let (None, syn::Type::Path(of)) = (&item.trait_, &*item.self_ty) {
            self.implements.extend(of.path.segments.last().map(|last| last.ident.to_string()));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        if !is_for_tests(&item.attrs) {
            visit::visit_impl_item_fn(self, item);
        }
    }

    /// `pub(super)` names a module without using it.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.uses.push(path.segments.iter().map(|part| part.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_expr_match(&mut self, expression: &syn::ExprMatch) {
        let catches_all = |arm: &syn::Arm| {
            let binds =
                |name: &syn::PatIdent| name.ident.to_string().starts_with(char::is_lowercase);
            arm.guard.is_none()
                && (matches!(arm.pat, Pat::Wild(_))
                    || matches!(&arm.pat, Pat::Ident(name) if binds(name)))
        };
        if expression.arms.iter().any(catches_all) {
            let mut patterns = Module::default();
            expression.arms.iter().for_each(|arm| patterns.visit_pat(&arm.pat));
            self.loosely_matched.extend(patterns.uses.into_iter().flatten());
        }
        visit::visit_expr_match(self, expression);
    }
}
