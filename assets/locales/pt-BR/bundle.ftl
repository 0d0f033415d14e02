# Pastas e zips vindos de fora, e a caixa que os escolhe.
bundle-not-zip = { $file } não é uma pasta nem um zip.
bundle-unpack-first = É preciso descompactar { $file } antes. Só é possível ler pastas e zips comuns, sem senha.
bundle-no-index = { $file } está danificado ou incompleto: não dá para ler a lista de arquivos no fim dele. Obtenha outra cópia.
bundle-damaged = { $file } está danificado ou incompleto: { $cause }
bundle-too-big = { $file } passa do limite de { $limit } MB depois de descompactado.
bundle-too-many = { $file } passa do limite de { $limit } itens.
bundle-long-names = Os nomes em { $file } passam do limite de { $limit } MB.
bundle-outside = { $file } cita { $entry }, que fica fora dele.
bundle-link = { $file } contém o link { $entry }, que pode levar para fora dele. Ponha uma cópia do arquivo no lugar.

chooser-folder = Examinar: { $name }
chooser-up = Acima
chooser-home = Pasta pessoal
chooser-desktop = Área de trabalho
chooser-pictures = Imagens
chooser-downloads = Downloads
chooser-files = Arquivos e pastas
chooser-name = Nome do arquivo:
chooser-open = Abrir
chooser-save = Salvar
chooser-this-folder = Esta pasta
chooser-replace-question = { $file } já existe. Substituir?
chooser-replace = Substituir
chooser-keep = Manter
