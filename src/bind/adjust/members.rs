//! `[members]`: the attributes that a header cannot give a member.

use super::constants::Constants;
use super::{Adjuster, entry, in_entry, version};
use crate::bind::c::{Body, Item, Shape, Site, Type};
use crate::bind::config::{self, Given, MemberEntry};
use crate::bind::pattern::{Pattern, loosest_first};
use crate::bind::prelude::*;
use crate::bind::write::binding::{Expression, Length, Notes, Pointer};
use crate::bind::{Outcome, suggest};
use std::collections::{BTreeMap, HashSet};

/// The struct or union that an entry matched.
struct Owner<'a> {
    tag: usize,
    name: &'a str,
    pattern: &'a Pattern<'a>,
    sites: &'a [Site],
}

impl Adjuster<'_> {
    pub(super) fn adjust_members(&mut self, table: &BTreeMap<String, MemberEntry>) -> Outcome {
        // A value must have the type that its member ends up with, so types go first.
        for (key, entry) in loosest_first(table) {
            if let Some(name) = &entry.r#type {
                self.for_each_member(key, |this, _, site| this.retype(site, name))?;
            }
        }
        for (key, entry) in loosest_first(table) {
            self.for_each_member(key, |this, owner, site| this.annotate(owner, site, entry))?;
        }
        Ok(())
    }

    fn for_each_member(
        &mut self,
        key: &str,
        apply: impl Fn(&mut Self, &Owner, &Site) -> Outcome,
    ) -> Outcome {
        let Some((owners, members)) = key.split_once('.') else {
            return Err(format!(
                "{} must name a type and a member, as \"point.x\"",
                entry("members", key)
            ));
        };
        let (pattern, members) = (&Pattern::new(owners), Pattern::new(members));
        let (mut results, mut seen, mut paths) = (Vec::new(), HashSet::new(), Vec::new());
        for item in self
            .types_matching(pattern)
            .map_err(in_entry("members", key))?
        {
            let Some(Item::Tag(tag)) = self.header.item_of(&Type::Named(item)) else {
                continue;
            };
            let name = self.header.name(item).to_owned();
            let found = if seen.contains(&tag) {
                Vec::new()
            } else {
                self.header.sites(tag)
            };
            let owner = Owner {
                tag,
                name: &name,
                pattern,
                sites: &found,
            };
            for site in found.iter().filter(|site| members.matches(&site.path)) {
                let result = apply(self, &owner, site);
                // Another name of the same type may suit the entry better.
                seen.extend(result.is_ok().then_some(tag));
                results.push((format!("{name}.{}", site.path), result));
            }
            paths.extend(found.into_iter().map(|site| site.path));
        }
        if results.is_empty() {
            let why = members.unmatched("member", paths.iter().map(String::as_str));
            return Err(in_entry("members", key)(why));
        }
        results.dedup();
        self.judge("members", key, results)
    }

    fn retype(&mut self, site: &Site, name: &str) -> Outcome {
        let (new, (tag, index)) = (self.replacement(&site.ty, name)?, site.at);
        if let Body::Record(record) = &mut self.header.tags[tag].body
            && let Shape::Plain(ty, _) | Shape::Bits(ty, _) = &mut record.members[index].shape
        {
            *ty = new;
        }
        Ok(())
    }

    fn annotate(&mut self, owner: &Owner, site: &Site, entry: &MemberEntry) -> Outcome {
        let default = entry.default.as_ref();
        if default.is_some() && self.header.inline_tag(&site.ty).is_some() {
            return Err("it is an inline type, so give its members the defaults".to_owned());
        }
        if site.is_bits && !entry.when.is_empty() {
            return Err("a bitfield takes no `when`".to_owned());
        }
        let new = Notes {
            default: default
                .map(|it| self.value(owner, it, &site.ty))
                .transpose()?,
            pointer: (entry
                .pointer
                .as_ref()
                .map(|it| self.pointer(owner, site, it)))
            .transpose()?,
            flexible: (entry
                .flexible
                .as_ref()
                .map(|it| self.flexible(owner, site, &it.len)))
            .transpose()?,
            when: self.when(owner, site, entry)?,
            tagged_by: (entry
                .tagged_by
                .as_ref()
                .map(|it| self.tagged_by(owner, site, it)))
            .transpose()?,
            since: entry.since.as_deref().map(version).transpose()?,
        };
        let notes = self.binding.members.entry(owner.tag).or_default();
        let old = notes.remove(&site.path).unwrap_or_default();
        let merged = Notes {
            default: new.default.or(old.default),
            pointer: new.pointer.or(old.pointer),
            flexible: new.flexible.or(old.flexible),
            when: new.when.or(old.when),
            tagged_by: new.tagged_by.or(old.tagged_by),
            since: new.since.or(old.since),
        };
        notes.insert(site.path.clone(), merged);
        Ok(())
    }

    /// A `*` in a constant's name stands for what the entry's `*` matched in the type's.
    fn value(&self, owner: &Owner, given: &Given, ty: &Type) -> Result<Expression, String> {
        match given {
            Given::Text(name) if name.contains('*') && Constants::is_name(name) => {
                let name = self
                    .constants
                    .like(&owner.pattern.fill(name, owner.name)?)?;
                self.expression(&Given::Text(name), ty)
            }
            _ => self.expression(given, ty),
        }
    }

    fn when(
        &self,
        owner: &Owner,
        site: &Site,
        entry: &MemberEntry,
    ) -> Result<Option<(String, Vec<Expression>)>, String> {
        let Some((path, values)) = entry.when.first_key_value() else {
            return Ok(None);
        };
        if entry.when.len() > 1 || values.as_slice().is_empty() {
            return Err("`when` takes one tag, and one value or more".to_owned());
        }
        let (path, ty) = match self.binding.union_tags.get(&owner.tag) {
            Some(ty) if path == "tag" => ("", ty),
            _ => self
                .integer_member(owner, site, path)
                .map(|tag| (tag.path.as_str(), &tag.ty))?,
        };
        let values = values.as_slice().iter().map(|it| self.value(owner, it, ty));
        Ok(Some((path.to_owned(), values.collect::<Result<_, _>>()?)))
    }

    fn tagged_by(&self, owner: &Owner, site: &Site, path: &str) -> Result<String, String> {
        match self.header.item_of(&site.ty) {
            Some(Item::Tag(union)) if self.binding.union_tags.contains_key(&union) => {
                Ok(self.integer_member(owner, site, path)?.path.clone())
            }
            _ => Err("it is not a union that has a `tag` in [types]".to_owned()),
        }
    }

    fn pointer(
        &self,
        owner: &Owner,
        site: &Site,
        given: &config::Pointer,
    ) -> Result<Pointer, String> {
        let Type::Pointer(pointee) = self.header.resolve(&site.ty).0 else {
            return Err("it is not a pointer".to_owned());
        };
        if let Type::Function(_) | Type::Named(Item::Incomplete(_)) = self.header.resolve(pointee).0
        {
            return Err("it points to a function or an incomplete type".to_owned());
        }
        if given.out && (given.read_only || given.any_struct) {
            return Err("`out` goes with neither `read-only` nor `any-struct`".to_owned());
        }
        let len = match &given.len {
            None => None,
            Some(Given::Integer(count)) => Some(Length::Fixed(
                u64::try_from(*count).or(Err("`len` is negative"))?,
            )),
            Some(Given::Text(text)) => {
                let (path, scale) = split_scale(text)?;
                Some(Length::Counted(self.count(owner, site, path)?, scale))
            }
        };
        let options = [
            ("required", given.required),
            ("read_only", given.read_only),
            ("out", given.out),
            ("any_struct", given.any_struct),
        ];
        let options = options.iter().filter(|(_, is_set)| *is_set);
        let options = options.map(|(word, _)| *word).collect();
        Ok(Pointer { len, options })
    }

    fn flexible(&self, owner: &Owner, site: &Site, count: &str) -> Result<String, String> {
        let is_last = owner
            .sites
            .iter()
            .rev()
            .find(|it| self.header.inline_tag(&it.ty).is_none());
        match self.header.resolve(&site.ty).0 {
            Type::Array(_, 0) if is_last.is_some_and(|it| it.at == site.at) => {
                self.count(owner, site, count)
            }
            _ => Err("it is not a flexible array".to_owned()),
        }
    }

    fn count(&self, owner: &Owner, site: &Site, path: &str) -> Result<String, String> {
        let count = self.integer_member(owner, site, path)?;
        match self.header.is_integer(&count.ty) {
            true => Ok(count.path.clone()),
            false => Err(format!("`{path}` is an enum, and cannot be a count")),
        }
    }

    /// The integer or enum that `path` names beside `site`, or failing that in a type around it.
    fn integer_member<'s>(
        &self,
        owner: &Owner<'s>,
        site: &Site,
        path: &str,
    ) -> Result<&'s Site, String> {
        let outers = site
            .path
            .rmatch_indices('.')
            .map(|(at, _)| &site.path[..=at]);
        let mut paths = outers.chain([""]).map(|outer| format!("{outer}{path}"));
        let found = paths.find_map(|path| owner.sites.iter().find(|it| it.path == path));
        let found = found.ok_or_else(|| {
            let hint = suggest::near(path, owner.sites.iter().map(|it| it.path.as_str()));
            format!("there is no member `{path}`{hint}")
        })?;
        match self.whole_size(&found.ty) {
            Some(_) => Ok(found),
            None => Err(format!("`{path}` is not an integer or an enum")),
        }
    }
}

/// The `size` and ` / 4` of `size / 4`.
fn split_scale(text: &str) -> Result<(&str, String), String> {
    let found = ["*", "/", "<<", ">>"]
        .iter()
        .find_map(|it| Some((it, text.split_once(it)?)));
    let Some((operator, (path, number))) = found else {
        return Ok((text.trim(), String::new()));
    };
    match number.trim().parse::<u32>() {
        Ok(number @ 1..) => Ok((path.trim(), format!(" {operator} {number}"))),
        _ => Err(format!(
            "in `{text}`, a positive number must follow `{operator}`"
        )),
    }
}
