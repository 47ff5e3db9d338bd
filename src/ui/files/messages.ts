import { formatCount, plural } from "../shared/format";
import { defineMessages } from "../shared/language";

export const messages = defineMessages(
  {
    title: "Files",
    drop: "Drop files or a folder here",
    dropMore: "Drop more files here. Articles that are already stored are not doubled.",
    choose: "Choose files",
    chooseFolder: "Choose a folder",
    formats: "CSV, Excel, JSON, Nexis, Factiva, RSS, text and archives of them, or a Zokuho backup",
    starting: "Starting…",
    import: (articles: number) => `Reading: ${plural(articles, "article")}`,
    restore: (articles: number) => `Restoring: ${plural(articles, "article")}`,
    backup: (articles: number) => `Backing up: ${plural(articles, "article")}`,
    indexing: (articles: number) => `Indexing ${plural(articles, "article")}…`,
    report: "Import report",
    backupTitle: "Backup",
    backupNote:
      "A browser that is short of space may clear what a page has stored. A backup is one file with the articles and all your work. To restore it, drop it on the start screen.",
    backUp: "Download a backup",
    needFile: (name: string) =>
      `To read ${name} again, choose it once more. Your work will carry over.`,
    otherFile: (name: string) =>
      `That is not the same file as ${name}: its size differs. Nothing was changed.`,
    notApplied: "The file cannot be read that way, so nothing was changed.",
    backupHere: "That is a backup. To restore it, drop it on the start screen.",
    unfinished: "Unfinished",
    forget: "Keep what was read, and stop reminding me",
  },
  {
    title: "ファイル",
    drop: "ファイルやフォルダをここにドロップ",
    dropMore: "追加するファイルをここにドロップ。保存済みの記事は重複しません。",
    choose: "ファイルを選ぶ",
    chooseFolder: "フォルダを選ぶ",
    formats:
      "CSV、Excel、JSON、新聞データベース、RSS、テキストとその圧縮ファイル、または続報のバックアップ",
    starting: "準備しています…",
    import: (articles) => `読み込み中：${formatCount(articles)}件`,
    restore: (articles) => `復元中：${formatCount(articles)}件`,
    backup: (articles) => `バックアップ中：${formatCount(articles)}件`,
    indexing: (articles) => `${formatCount(articles)}件の索引を作っています…`,
    report: "取り込み結果",
    backupTitle: "バックアップ",
    backupNote:
      "ブラウザは、空き容量が足りなくなると保存データを消すことがあります。バックアップは、記事と作業内容をすべて収めた1つのファイルです。スタート画面にドロップすると復元できます。",
    backUp: "バックアップをダウンロード",
    needFile: (name) =>
      `「${name}」を読み直すため、もう一度選んでください。作業内容は引き継がれます。`,
    otherFile: (name) =>
      `サイズが違うため、「${name}」と同じファイルではありません。何も変更していません。`,
    notApplied: "その設定ではファイルを読めないため、何も変更していません。",
    backupHere: "これはバックアップです。復元するには、スタート画面にドロップしてください。",
    unfinished: "未完了",
    forget: "読めた分だけを残し、この通知を消す",
  },
);
