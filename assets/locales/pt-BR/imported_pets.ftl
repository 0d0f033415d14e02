pets-report = { $name }: entraram { $took }.{ $unplayable ->
        [none] {""}
       *[some] {" "}De fora, pois nenhum comportamento nosso as usa: { $unplayable }.
    }{ $oversized ->
        [none] {""}
       *[some] {" "}De fora por serem grandes demais: { $oversized }.
    }{ $unpictured ->
        [none] {""}
       *[some] {" "}De fora por falta de imagens: { $unpictured }.
    }{ $missing ->
        [none] {""}
       *[some] {" "}Faltando ou com defeito: { $missing }.
    }
pets-path-outside = O bichinho em { $folder } cita a imagem { $path }, que fica fora do pacote.
pets-picture-too-big = { $file } passa do limite de { $limit } pixels de lado.
pets-xml-too-deep = { $file } passa do limite de { $limit } níveis de aninhamento.
pets-xml-too-full = { $file } passa do limite de { $tags } tags, ou de { $attributes } atributos em uma.
pets-not-shimeji = { $file } não é de um Shimeji: não começa com Mascot.
pets-no-frames = O Shimeji em { $folder } não tem imagem para ficar em pé, andar ou sentar.
pets-frames-too-big = Os quadros em { $folder } são grandes demais. Cada um pode ir até { $limit } pixels da âncora.
pets-sheet-missing = { $file } cita a folha { $sheet }, que não existe.
pets-sheet-damaged = { $file } não é uma imagem PNG nem WebP, ou está com defeito.
pets-sheet-size = { $file } tem { $size } pixels. Uma folha deve ter { $short } ou { $tall }.
