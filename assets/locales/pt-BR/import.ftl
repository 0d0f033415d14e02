# Importar e conferir bichinhos, temas e fases.
import-nothing = { $file } não contém nenhum bichinho, tema ou fase que o PufferPet conheça.
import-pack = { $name }: um bichinho ({ $animations ->
        [0] { $animations } animações
        [one] { $animations } animação
       *[other] { $animations } animações
    }, { $pictures ->
        [0] { $pictures } imagens
        [one] { $pictures } imagem
       *[other] { $pictures } imagens
    }).
import-theme = { $name }: um tema.
import-installed = Instalado como "{ $name }".
import-already-there = Já estava instalado como "{ $name }".
import-left-out = Ficou de fora.
import-poor-contrast = Contraste fraco: { $role } sobre { $behind } tem { $ratio }, e precisa de { $least } para ser fácil de ler.
import-none-installed = Nada foi instalado.
pack-too-many-pixels = As imagens e os quadros do pacote "{ $pack }" passam do limite de { $limit } megapixels.
pack-key-needs = "{ $key }" não significa nada aqui sem "{ $other }".
pack-speeds-count = "speeds" precisa de um número para cada quadro: { $frames }, e não { $speeds }.
pack-steps-back = Em { $animation }, uma velocidade abaixo de zero é um passo para trás. Só uma animação de deslocamento pode ter um, e ela precisa avançar mais do que recua.
import-ignored-keys = Ignorado em { $file }: { $keys }.

import-button = Importar...
import-hint = Adiciona bichinhos, temas e fases de uma pasta ou de um zip. Você também pode arrastar um para esta janela.
import-title = Importar
import-choose = Importar bichinhos, temas, fases ou um presente
import-things = O que foi encontrado
import-total-installed = { $count ->
        [one] Instalado
       *[other] Instalados
    }: { $count }.
import-total-already-there = Já { $count ->
        [one] estava
       *[other] estavam
    } aqui: { $count }.
import-total-left-out = De fora: { $count }.
import-row-left-out = De fora: { $name }
import-working = Importando { $name }...
import-tag = Importado
import-reload = Recarregar
import-reload-hint = Lê de novo os bichinhos e os temas da sua pasta de dados.
import-reload-themes = Recarregar temas
