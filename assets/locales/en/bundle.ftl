# Folders and zips from elsewhere, and the box that chooses them.
bundle-not-zip = { $file } is neither a folder nor a zip.
bundle-unpack-first = { $file } must be unpacked first. Only folders and ordinary zips without a password can be read.
bundle-no-index = { $file } is damaged or was cut short: the list of files at its end cannot be read. Get it again.
bundle-damaged = { $file } is damaged or was cut short: { $cause }
bundle-too-big = { $file } is over the limit of { $limit } MB unpacked.
bundle-too-many = { $file } is over the limit of { $limit } entries.
bundle-long-names = The names in { $file } are over the limit of { $limit } MB.
bundle-outside = { $file } names { $entry }, which is outside it.
bundle-link = { $file } holds the link { $entry }, which may lead outside it. Put a copy of the file in its place.

chooser-folder = Look in: { $name }
chooser-up = Up
chooser-home = Home
chooser-desktop = Desktop
chooser-pictures = Pictures
chooser-downloads = Downloads
chooser-files = Files and folders
chooser-name = File name:
chooser-open = Open
chooser-save = Save
chooser-this-folder = This folder
chooser-replace-question = { $file } already exists. Replace it?
chooser-replace = Replace
chooser-keep = Keep it
