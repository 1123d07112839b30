"""Lays hipcc and the headers out as they are installed, since hipcc finds one from the other."""

visibility("//...")

PrefixInfo = provider(
    doc = "What a compiler needs of a prefix.",
    fields = {
        "defines": "The macros that a host compiler is to be given.",
        "headers": "A depset.",
        "hipcc": "The prefix's own.",
        "include": "The folder of the headers.",
        "plugins": "A list of the other files that hipcc reads.",
    },
)

def _declare(ctx, path):
    return ctx.actions.declare_file(ctx.attr.folder + "/" + path)

def _copy(ctx, files):
    """Copies, by their paths in the prefix. A program would follow a link back to its original."""
    copies = {}
    for target, paths in files.items():
        original = target.files.to_list()[0]
        for path in paths.split(" "):
            copies[path] = _declare(ctx, path)
            ctx.actions.run(
                executable = "/bin/cp",
                arguments = [original.path, copies[path].path],
                inputs = [original],
                outputs = [copies[path]],
            )
    return copies

def _write(ctx, texts):
    files = []
    for path, text in texts.items():
        files.append(_declare(ctx, path))
        ctx.actions.write(files[-1], text)
    return files

def _prefix(ctx):
    programs = _copy(ctx, ctx.attr.programs)
    plugins = _copy(ctx, ctx.attr.plugins).values()
    headers = _write(ctx, ctx.attr.texts)
    for target, root in ctx.attr.headers.items():
        start = "/".join([part for part in [target.label.workspace_root, root] if part])
        for header in target.files.to_list():
            for folder in ctx.attr.include_folders:
                link = _declare(ctx, folder + "/" + header.path.removeprefix(start).lstrip("/"))
                ctx.actions.symlink(output = link, target_file = header)
                headers.append(link)
    hipcc = programs["bin/hipcc"]
    return [
        DefaultInfo(files = depset(programs.values() + plugins + headers)),
        PrefixInfo(
            defines = ctx.attr.defines,
            headers = depset(headers),
            hipcc = hipcc,
            include = hipcc.dirname.removesuffix("bin") + "include",
            plugins = plugins,
        ),
    ]

prefix = rule(
    _prefix,
    attrs = {
        "defines": attr.string_list(),
        "folder": attr.string(),
        "headers": attr.label_keyed_string_dict(doc = "Headers, and the folder they are included from."),
        "include_folders": attr.string_list(doc = "Where the headers go."),
        "plugins": attr.label_keyed_string_dict(
            cfg = "exec",  # They are slow to build, and the same for every toolkit.
            doc = "Files, and their paths in the prefix.",
        ),
        "programs": attr.label_keyed_string_dict(doc = "Programs, and their paths with spaces between them."),
        "texts": attr.string_dict(doc = "Paths, and what the files there are to hold."),
    },
)

def _route(ctx):
    if ctx.build_setting_value not in ("nvcc", "rocm"):
        fail("the route is nvcc or rocm, not '%s'" % ctx.build_setting_value)

route_flag = rule(_route, build_setting = config.string(flag = True))
