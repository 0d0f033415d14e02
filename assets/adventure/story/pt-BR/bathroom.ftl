### The bathroom: the litter box and the safe.

scene-bathroom = O banheiro

bathroom_arrival = Misericórdia. Isso não é um cheiro. É uma escola de samba, com alas.
bathroom_arrival-2 = Caixa de areia no box, e um cofre. Lógico. Onde mais alguém guardaria um cofre?

bathroom-shower = Chuveiro elétrico
bathroom-shower-look = Fio desencapado, faísca e registro de metal. Enfim uma coisa normal nesta casa.
bathroom-curtain = Cortina do box
bathroom-curtain-look = Tem alguém de touca atrás da cortina. Sem faca. Só está ensaboado, esperando a água voltar.
bathroom-duck = Patinho de borracha
bathroom-duck-look = Ele mora bem em cima da caixa de areia. Já foi um patinho branco.
bathroom-mirror = Espelho embaçado
bathroom-mirror-look = Own, desenharam uma carinha no vapor. Pelo lado de dentro. Oi, loira.
bathroom-toilet = Privada
bathroom-toilet-look = Tem olhos debaixo da tampa. Tudo bem. Eu seguro até a próxima encarnação.
bathroom-litter_box = Caixa de areia
bathroom-litter_box-look = A obra completa de { $cat }. Tem um metal brilhando no meio. Precisava peneirar com um rastelinho.
bathroom-sink_cabinet = Armário da pia
bathroom-sink_cabinet-look = O armário debaixo da pia, onde as coisas de limpeza vão pra ser esquecidas.
bathroom-sink = Pia
bathroom-sink-look = Uma pia tão seca que a aranha já entrou com usucapião.
bathroom-safe = Cofre
bathroom-safe-look = Um cofrinho com quatro formas no lugar dos botões. Foi feito pra nada sair, mas ninguém avisou o cheiro.
bathroom-cheese = Queijo
bathroom-cheese-look = Lá está ele, tremendo o ar em volta, feito asfalto em janeiro.
bathroom-back = Para a cozinha
bathroom-back-look = O caminho pra cozinha, e pro oxigênio.

litter_not_by_hand = Tem algo enterrado aí, mas com a mão, não. A Coruja que leve a minha alma. Preciso de algo com dentes, pra peneirar.

dirty_key_found = É só um jardim zen. Um jardinzinho zen. Aquilo ali é paçoca.
dirty_key_found-2 = E isto é uma chave. Vou ter que limpar antes de chegar perto de qualquer porta.

litter_done = Desse garimpo eu já tirei tudo que queria.
wipes_found = Lenço umedecido! Sobrou um, e ainda está úmido. Primeiro milagre da noite.
sink_cabinet_empty = Só um sifão e uma teia. E quem segura o sifão é a teia.
sink_dry = A torneira tosse, geme e solta uma mariposa. Faltou água.
sink_no_water_for_key = Sem água! Nem uma gota! Então é por isso que se guarda lenço umedecido debaixo da pia.

safe_smells = Muita coisa fede neste banheiro, mas esta aqui fede CARO. Tem queijo aí dentro. Eu juro em cartório.
safe_smells-2 = Quatro formas, em alguma ordem. { $giver } não guarda senha nem por um minuto: toda senha tem um bilhete, e todo bilhete vai parar no diário.

safe_wrong_code = Errei. O cofre solta um bafinho de deboche. No chute não vai: o diário do quintal diz onde a senha fica.

safe_opens = Abriu! Com ajuda de outra dimensão, que pelo visto tem área de trabalho.
safe_opens-2 = O cheiro sai, se espreguiça e vai conhecer o resto da casa.

safe_stays_open = Está aberto, e não há reza que ponha o cheiro de volta.
cheese_found = O queijo! Estou com os olhos cheios d'água, e só uma parte é emoção.
